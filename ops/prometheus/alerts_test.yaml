# promtool test rules ops/prometheus/alerts_test.yaml
# A value stands for a minute. Each case has a moment when the alert is quiet and one when it fires.
rule_files: [alerts.yaml]
evaluation_interval: 1m
tests:
  - name: "AkceptDown: the last web process goes, and the executor stays"
    interval: 1m
    input_series:
      - {series: 'akcept_serving{job="akcept", command="serve", instance="a"}', values: 1x29 stale}
      - {series: 'akcept_serving{job="akcept", command="execute", instance="b"}', values: 1x90}
    promql_expr_test:
      - {expr: 'ALERTS{alertname="AkceptDown", alertstate="firing"}', eval_time: 31m, exp_samples: []}
      - expr: 'ALERTS{alertname="AkceptDown", alertstate="firing"}'
        eval_time: 33m
        exp_samples:
          - {value: 1, labels: 'ALERTS{alertname="AkceptDown", alertstate="firing", severity="critical", job="akcept", command="serve"}'}
  - name: "AkceptReplicaDown: one of two goes"
    interval: 1m
    input_series:
      - {series: 'up{job="akcept", instance="a"}', values: 1x29 0x60}
      - {series: 'up{job="akcept", instance="b"}', values: 1x90}
    promql_expr_test:
      - {expr: 'ALERTS{alertname="AkceptReplicaDown", alertstate="firing"}', eval_time: 33m, exp_samples: []}
      - expr: 'ALERTS{alertname="AkceptReplicaDown", alertstate="firing"}'
        eval_time: 36m
        exp_samples:
          - {value: 1, labels: 'ALERTS{alertname="AkceptReplicaDown", alertstate="firing", severity="warning", job="akcept", instance="a"}'}
  - name: "AkceptDatabaseDown: a blip, then an outage"
    interval: 1m
    input_series:
      - {series: 'akcept_database_up{job="akcept"}', values: 1x9 0 1x18 0x60}
    promql_expr_test:
      - {expr: 'ALERTS{alertname="AkceptDatabaseDown", alertstate="firing"}', eval_time: 11m, exp_samples: []}
      - expr: 'ALERTS{alertname="AkceptDatabaseDown", alertstate="firing"}'
        eval_time: 33m
        exp_samples:
          - {value: 1, labels: 'ALERTS{alertname="AkceptDatabaseDown", alertstate="firing", severity="critical", job="akcept"}'}
  - name: "AkceptPoolExhausted: a burst, then a standing queue"
    interval: 1m
    input_series:
      - {series: 'akcept_pool_waiting{job="akcept"}', values: 0x9 40 40 0x17 3x60}
    promql_expr_test:
      - {expr: 'ALERTS{alertname="AkceptPoolExhausted", alertstate="firing"}', eval_time: 11m, exp_samples: []}
      - expr: 'ALERTS{alertname="AkceptPoolExhausted", alertstate="firing"}'
        eval_time: 36m
        exp_samples:
          - {value: 1, labels: 'ALERTS{alertname="AkceptPoolExhausted", alertstate="firing", severity="warning", job="akcept"}'}
  - name: "AkceptRequestsFailing: probes neither raise nor dilute the share"
    interval: 1m
    input_series:
      - {series: 'akcept_http_requests_total{job="akcept", route="/queue", status="200"}', values: 0+20x90}
      - {series: 'akcept_http_requests_total{job="akcept", route="/queue", status="500"}', values: 0x29 0+5x60}
      - {series: 'akcept_http_requests_total{job="akcept", route="/healthz", status="200"}', values: 0+500x90}
      - {series: 'akcept_http_requests_total{job="akcept", route="/readyz", status="503"}', values: 0+500x29}
    promql_expr_test:
      - {expr: 'ALERTS{alertname="AkceptRequestsFailing", alertstate="firing"}', eval_time: 29m, exp_samples: []}
      - expr: 'ALERTS{alertname="AkceptRequestsFailing", alertstate="firing"}'
        eval_time: 50m
        exp_samples:
          - {value: 1, labels: 'ALERTS{alertname="AkceptRequestsFailing", alertstate="firing", severity="warning"}'}
  - name: "AkceptJobsFailing: due jobs are no failure"
    interval: 1m
    input_series:
      - {series: 'akcept_jobs{job="akcept", state="due"}', values: 50x90}
      - {series: 'akcept_jobs{job="akcept", state="failing"}', values: 0x29 1x60}
    promql_expr_test:
      - {expr: 'ALERTS{alertname="AkceptJobsFailing", alertstate="firing"}', eval_time: 35m, exp_samples: []}
      - expr: 'ALERTS{alertname="AkceptJobsFailing", alertstate="firing"}'
        eval_time: 41m
        exp_samples:
          - {value: 1, labels: 'ALERTS{alertname="AkceptJobsFailing", alertstate="firing", severity="warning"}'}
  - name: "AkceptKeyringUnhealthy: the keyring becomes unreadable"
    interval: 1m
    input_series:
      - {series: 'akcept_keyring_healthy{job="akcept"}', values: 1x29 0x60}
    promql_expr_test:
      - {expr: 'ALERTS{alertname="AkceptKeyringUnhealthy", alertstate="firing"}', eval_time: 33m, exp_samples: []}
      - expr: 'ALERTS{alertname="AkceptKeyringUnhealthy", alertstate="firing"}'
        eval_time: 36m
        exp_samples:
          - {value: 1, labels: 'ALERTS{alertname="AkceptKeyringUnhealthy", alertstate="firing", severity="critical", job="akcept"}'}
  - name: "AkceptModelFailing: a few retries, then an outage"
    interval: 1m
    input_series:
      - {series: 'akcept_model_tries_total{job="akcept", server="primary", outcome="ok"}', values: 0+20x29 580x60}
      - {series: 'akcept_model_tries_total{job="akcept", server="primary", outcome="model_unreachable"}', values: 0+1x90}
    promql_expr_test:
      - {expr: 'ALERTS{alertname="AkceptModelFailing", alertstate="firing"}', eval_time: 29m, exp_samples: []}
      - expr: 'ALERTS{alertname="AkceptModelFailing", alertstate="firing"}'
        eval_time: 50m
        exp_samples:
          - {value: 1, labels: 'ALERTS{alertname="AkceptModelFailing", alertstate="firing", severity="warning", server="primary"}'}
  - name: "AkceptAnswersSlow: answers go from under 5 s to over 30 s"
    interval: 1m
    input_series:
      - {series: 'akcept_first_token_seconds_bucket{job="akcept", le="5.0"}', values: 0+10x29 290x60}
      - {series: 'akcept_first_token_seconds_bucket{job="akcept", le="30.0"}', values: 0+10x29 290x60}
      - {series: 'akcept_first_token_seconds_bucket{job="akcept", le="60.0"}', values: 0+10x90}
      - {series: 'akcept_first_token_seconds_bucket{job="akcept", le="+Inf"}', values: 0+10x90}
    promql_expr_test:
      - {expr: 'ALERTS{alertname="AkceptAnswersSlow", alertstate="firing"}', eval_time: 29m, exp_samples: []}
      - expr: 'ALERTS{alertname="AkceptAnswersSlow", alertstate="firing"}'
        eval_time: 55m
        exp_samples:
          - {value: 1, labels: 'ALERTS{alertname="AkceptAnswersSlow", alertstate="firing", severity="warning"}'}
  - name: "AkceptOutcomeUnknown: two replicas make one alert"
    interval: 1m
    input_series:
      - {series: 'akcept_operations_oldest_seconds{job="akcept", state="unknown", instance="a"}', values: 0+60x90}
      - {series: 'akcept_operations_oldest_seconds{job="akcept", state="unknown", instance="b"}', values: 0+60x90}
    promql_expr_test:
      - {expr: 'ALERTS{alertname="AkceptOutcomeUnknown", alertstate="firing"}', eval_time: 15m, exp_samples: []}
      - expr: 'ALERTS{alertname="AkceptOutcomeUnknown", alertstate="firing"}'
        eval_time: 22m
        exp_samples:
          - {value: 1, labels: 'ALERTS{alertname="AkceptOutcomeUnknown", alertstate="firing", severity="critical"}'}
  - name: "AkceptSignedNotSent: a steady flow, then no executor"
    interval: 1m
    input_series:
      - {series: 'akcept_operations_oldest_seconds{job="akcept", state="approved"}', values: 1x29 0+60x60}
    promql_expr_test:
      - {expr: 'ALERTS{alertname="AkceptSignedNotSent", alertstate="firing"}', eval_time: 29m, exp_samples: []}
      - expr: 'ALERTS{alertname="AkceptSignedNotSent", alertstate="firing"}'
        eval_time: 34m
        exp_samples:
          - {value: 1, labels: 'ALERTS{alertname="AkceptSignedNotSent", alertstate="firing", severity="critical"}'}
  - name: "AkceptSignaturesOverdue: the fourth hour passes"
    interval: 1m
    input_series:
      - {series: 'akcept_operations_oldest_seconds{job="akcept", state="pending"}', values: 12600+60x90}
    promql_expr_test:
      - {expr: 'ALERTS{alertname="AkceptSignaturesOverdue", alertstate="firing"}', eval_time: 29m, exp_samples: []}
      - expr: 'ALERTS{alertname="AkceptSignaturesOverdue", alertstate="firing"}'
        eval_time: 37m
        exp_samples:
          - {value: 1, labels: 'ALERTS{alertname="AkceptSignaturesOverdue", alertstate="firing", severity="info"}'}
  - name: "AkceptStopped: at once"
    interval: 1m
    input_series:
      - {series: 'akcept_stops{job="akcept", scope="all"}', values: 0x29 1x60}
      - {series: 'akcept_stops{job="akcept", scope="user"}', values: 0x90}
    promql_expr_test:
      - {expr: 'ALERTS{alertname="AkceptStopped", alertstate="firing"}', eval_time: 29m, exp_samples: []}
      - expr: 'ALERTS{alertname="AkceptStopped", alertstate="firing"}'
        eval_time: 30m
        exp_samples:
          - {value: 1, labels: 'ALERTS{alertname="AkceptStopped", alertstate="firing", severity="warning", scope="all"}'}
  - name: "AkceptConnectorDown: for one process only"
    interval: 1m
    input_series:
      - {series: 'akcept_connector_up{job="akcept", connector="bank", instance="a"}', values: 1x29 0x60}
      - {series: 'akcept_connector_up{job="akcept", connector="bank", instance="b"}', values: 1x90}
    promql_expr_test:
      - {expr: 'ALERTS{alertname="AkceptConnectorDown", alertstate="firing"}', eval_time: 33m, exp_samples: []}
      - expr: 'ALERTS{alertname="AkceptConnectorDown", alertstate="firing"}'
        eval_time: 36m
        exp_samples:
          - {value: 1, labels: 'ALERTS{alertname="AkceptConnectorDown", alertstate="firing", severity="warning", connector="bank"}'}
  - name: "AkceptToolsOff: a definition changes"
    interval: 1m
    input_series:
      - {series: 'akcept_connector_tools_off{job="akcept", connector="bank"}', values: 0x29 1x60}
    promql_expr_test:
      - {expr: 'ALERTS{alertname="AkceptToolsOff", alertstate="firing"}', eval_time: 33m, exp_samples: []}
      - expr: 'ALERTS{alertname="AkceptToolsOff", alertstate="firing"}'
        eval_time: 36m
        exp_samples:
          - {value: 1, labels: 'ALERTS{alertname="AkceptToolsOff", alertstate="firing", severity="warning", connector="bank"}'}
  - name: "AkceptPoliciesDiffer: a rollout stops halfway"
    interval: 1m
    input_series:
      - {series: 'akcept_policy_version{job="akcept", version="old", instance="a"}', values: 1x90}
      - {series: 'akcept_policy_version{job="akcept", version="old", instance="b"}', values: 1x29 stale}
      - {series: 'akcept_policy_version{job="akcept", version="new", instance="b"}', values: _x30 1x60}
    promql_expr_test:
      - {expr: 'ALERTS{alertname="AkceptPoliciesDiffer", alertstate="firing"}', eval_time: 40m, exp_samples: []}
      - expr: 'ALERTS{alertname="AkceptPoliciesDiffer", alertstate="firing"}'
        eval_time: 46m
        exp_samples:
          - {value: 1, labels: 'ALERTS{alertname="AkceptPoliciesDiffer", alertstate="firing", severity="warning"}'}
  - name: "AkceptTampering: a counter that appears with its first event"
    interval: 1m
    input_series:
      - {series: 'akcept_audit_tampering_total{job="akcept"}', values: 0x90}
      - {series: 'akcept_identity_forged_rows_total{job="akcept", table="people"}', values: _x30 1x60}
    promql_expr_test:
      - {expr: 'ALERTS{alertname="AkceptTampering", alertstate="firing"}', eval_time: 29m, exp_samples: []}
      - expr: 'ALERTS{alertname="AkceptTampering", alertstate="firing"}'
        eval_time: 30m
        exp_samples:
          - {value: 1, labels: 'ALERTS{alertname="AkceptTampering", alertstate="firing", severity="critical", job="akcept", table="people"}'}
  - name: "AkceptOutcomeContradicted: it outlives a restart"
    interval: 1m
    input_series:
      - {series: 'akcept_operations_contradicted_total{job="akcept"}', values: 0x29 1 0x60}
    promql_expr_test:
      - {expr: 'ALERTS{alertname="AkceptOutcomeContradicted", alertstate="firing"}', eval_time: 29m, exp_samples: []}
      - expr: 'ALERTS{alertname="AkceptOutcomeContradicted", alertstate="firing"}'
        eval_time: 60m
        exp_samples:
          - {value: 1, labels: 'ALERTS{alertname="AkceptOutcomeContradicted", alertstate="firing", severity="critical", job="akcept"}'}
  - name: "AkceptAuditDeliveryLate: the receiver goes"
    interval: 1m
    input_series:
      - {series: 'akcept_siem_lag_seconds{job="akcept", destination="soc"}', values: 1x29 0+60x60}
    promql_expr_test:
      - {expr: 'ALERTS{alertname="AkceptAuditDeliveryLate", alertstate="firing"}', eval_time: 35m, exp_samples: []}
      - expr: 'ALERTS{alertname="AkceptAuditDeliveryLate", alertstate="firing"}'
        eval_time: 42m
        exp_samples:
          - {value: 1, labels: 'ALERTS{alertname="AkceptAuditDeliveryLate", alertstate="firing", severity="warning", destination="soc"}'}
  - name: "AkceptNoticesLate: the mail server goes"
    interval: 1m
    input_series:
      - {series: 'akcept_notice_lag_seconds{job="akcept", channel="mail"}', values: 0+60x90}
    promql_expr_test:
      - {expr: 'ALERTS{alertname="AkceptNoticesLate", alertstate="firing"}', eval_time: 15m, exp_samples: []}
      - expr: 'ALERTS{alertname="AkceptNoticesLate", alertstate="firing"}'
        eval_time: 22m
        exp_samples:
          - {value: 1, labels: 'ALERTS{alertname="AkceptNoticesLate", alertstate="firing", severity="warning", channel="mail"}'}
  - name: "AkceptRetentionFailing: one failure, then every pass"
    interval: 1m
    input_series:
      - {series: 'akcept_retention_failures_total{job="akcept", category="threads"}', values: 0 1x28 1+1x60}
    promql_expr_test:
      - {expr: 'ALERTS{alertname="AkceptRetentionFailing", alertstate="firing"}', eval_time: 29m, exp_samples: []}
      - expr: 'ALERTS{alertname="AkceptRetentionFailing", alertstate="firing"}'
        eval_time: 65m
        exp_samples:
          - {value: 1, labels: 'ALERTS{alertname="AkceptRetentionFailing", alertstate="firing", severity="warning", category="threads"}'}
