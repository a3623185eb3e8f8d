# Every selector has job="akcept", which the chart narrows to its own release.
groups:
  - name: akcept-service
    rules:
      - alert: AkceptDown
        # An executor alone is no service. A bare selector also gives the alert its namespace, to route by.
        expr: absent(akcept_serving{job="akcept", command="serve"})
        for: 2m
        labels: {severity: critical}
        annotations:
          summary: No process that serves people can be scraped.
          runbook: Read the Pods' events and last log lines; if they run, check networkPolicy.prometheus.
      - alert: AkceptReplicaDown
        expr: up{job="akcept"} == 0
        for: 5m
        labels: {severity: warning}
        annotations:
          summary: An Akcept process cannot be scraped.
          runbook: Others take its work over. Read its last log lines, and look for an out-of-memory kill.
      - alert: AkceptDatabaseDown
        expr: akcept_database_up{job="akcept"} == 0
        for: 2m
        labels: {severity: critical}
        annotations:
          summary: A process gets no answer from PostgreSQL.
          runbook: Run `akcept doctor`. Akcept reconnects by itself once PostgreSQL is back.
      - alert: AkceptPoolExhausted
        expr: akcept_pool_waiting{job="akcept"} > 0
        for: 5m
        labels: {severity: warning}
        annotations:
          summary: Work waits for database connections.
          runbook: Look for slow or blocked queries in pg_stat_activity, then raise database.pool_size.
      - alert: AkceptRequestsFailing
        expr: |
          sum by (namespace) (rate(akcept_http_requests_total{job="akcept", status=~"5..", route!~"/(healthz|readyz)"}[5m]))
            / sum by (namespace) (rate(akcept_http_requests_total{job="akcept", route!~"/(healthz|readyz)"}[5m])) > 0.05
        for: 10m
        labels: {severity: warning}
        annotations:
          summary: More than 5% of requests fail.
          runbook: For 503, check the database and add replicas. For 500, read the error lines in the log.
      - alert: AkceptJobsFailing
        expr: max by (namespace) (akcept_jobs{job="akcept", state="failing"}) > 0
        for: 10m
        labels: {severity: warning}
        annotations:
          summary: A background job keeps failing.
          runbook: The log's job_failed lines name the job and its error. It is tried again by itself.
      - alert: AkceptKeyringUnhealthy
        expr: akcept_keyring_healthy{job="akcept"} == 0
        for: 5m
        labels: {severity: critical}
        annotations:
          summary: A process cannot load the keyring, or lacks the primary key.
          runbook: Run `akcept keys status`, and check the keyring's Secret and Vault. Do not restart the Pods first.

  - name: akcept-model
    rules:
      - alert: AkceptModelFailing
        expr: |
          sum by (namespace, server) (rate(akcept_model_tries_total{job="akcept", outcome!="ok"}[5m]))
            / sum by (namespace, server) (rate(akcept_model_tries_total{job="akcept"}[5m])) > 0.25
        for: 10m
        labels: {severity: warning}
        annotations:
          summary: More than a quarter of the requests to the model fail.
          runbook: Run `akcept doctor`, which names the layer that fails. Signing works meanwhile.
      - alert: AkceptAnswersSlow
        expr: |
          histogram_quantile(0.95, sum by (namespace, le) (rate(akcept_first_token_seconds_bucket{job="akcept"}[10m]))) > 20
        for: 15m
        labels: {severity: warning}
        annotations:
          summary: One answer in twenty takes more than 20 s to begin.
          runbook: If model calls wait for a place, raise model.concurrency. Otherwise the model or a connector is slow.

  - name: akcept-operations
    rules:
      - alert: AkceptOutcomeUnknown
        expr: max by (namespace) (akcept_operations_oldest_seconds{job="akcept", state="unknown"}) > 900
        for: 5m
        labels: {severity: critical}
        annotations:
          summary: Nobody knows whether an operation took effect.
          runbook: Find it among the unknown operations, check the target system, and record what happened. Do not repeat it.
      - alert: AkceptSignedNotSent
        expr: max by (namespace) (akcept_operations_oldest_seconds{job="akcept", state="approved"}) > 60
        for: 1m
        labels: {severity: critical}
        annotations:
          summary: A signed operation is not being sent, and will expire.
          runbook: Check that an executor runs, has its write credentials and can reach the connector.
      - alert: AkceptSignaturesOverdue
        expr: max by (namespace) (akcept_operations_oldest_seconds{job="akcept", state="pending"}) > 4 * 3600
        for: 5m
        labels: {severity: info}
        annotations:
          summary: An operation has waited four hours for signatures.
          runbook: Open the queue to see whose turn it is. `akcept policy check` finds quorums that cannot be met.
      - alert: AkceptStopped
        expr: max by (namespace, scope) (akcept_stops{job="akcept"}) > 0
        labels: {severity: warning}
        annotations:
          summary: A stop is in force.
          runbook: "`akcept switch status` says who stopped what. Two security officers restart it."
      - alert: AkceptConnectorDown
        expr: min by (namespace, connector) (akcept_connector_up{job="akcept"}) == 0
        for: 5m
        labels: {severity: warning}
        annotations:
          summary: A connector cannot list its tools.
          runbook: Run `akcept connector check NAME`, and check that the NetworkPolicy names its address.
      - alert: AkceptToolsOff
        expr: max by (namespace, connector) (akcept_connector_tools_off{job="akcept"}) > 0
        for: 5m
        labels: {severity: warning}
        annotations:
          summary: A tool is off, because its definition changed or is faulty.
          runbook: Run `akcept connector check NAME`, and review the change before you accept it.
      - alert: AkceptPoliciesDiffer
        expr: count by (namespace) (count by (namespace, version) (akcept_policy_version{job="akcept"} == 1)) > 1
        for: 15m
        labels: {severity: warning}
        annotations:
          summary: Processes enforce different policies.
          runbook: A rollout is stuck. Read the new Pods' logs, then finish it or roll it back.

  - name: akcept-records
    rules:
      # These counters are never above zero in a sound installation, and some appear only with their first
      # event, which increase() would miss. So the alerts last until an hour after the process restarts.
      - alert: AkceptTampering
        expr: |
          max_over_time(akcept_audit_tampering_total{job="akcept"}[1h]) > 0
            or max_over_time(akcept_ledger_damaged_rows_total{job="akcept"}[1h]) > 0
            or max_over_time(akcept_identity_forged_rows_total{job="akcept"}[1h]) > 0
            or max_over_time(akcept_knowledge_forged_rows_total{job="akcept"}[1h]) > 0
        labels: {severity: critical}
        annotations:
          summary: Rows were changed outside Akcept.
          runbook: Run `akcept switch stop`, keep a dump and PostgreSQL's log, then run `akcept audit verify --head FILE`.
      - alert: AkceptOutcomeContradicted
        expr: max_over_time(akcept_operations_contradicted_total{job="akcept"}[1h]) > 0
        labels: {severity: critical}
        annotations:
          summary: A late reply contradicts an operation's recorded outcome.
          runbook: Find the operation in the audit trail, and reconcile it with the target system.
      - alert: AkceptAuditDeliveryLate
        expr: max by (namespace, destination) (akcept_siem_lag_seconds{job="akcept"}) > 300
        for: 5m
        labels: {severity: warning}
        annotations:
          summary: The SIEM lacks audit entries that are over five minutes old.
          runbook: Check the receiver, its certificate and the NetworkPolicy. Entries wait in the database.
      - alert: AkceptNoticesLate
        expr: max by (namespace, channel) (akcept_notice_lag_seconds{job="akcept"}) > 900
        for: 5m
        labels: {severity: warning}
        annotations:
          summary: Signers are not being told of operations.
          runbook: Check the mail server or the webhook's receiver, and ask signers to watch the queue.
      - alert: AkceptRetentionFailing
        expr: sum by (namespace, category) (increase(akcept_retention_failures_total{job="akcept"}[15m])) > 0
        for: 30m
        labels: {severity: warning}
        annotations:
          summary: Data is being kept past its period.
          runbook: The log's retention_failed lines name the category and its error.
