{{- $name := include "akcept.name" . }}
{{- $monitoring := .Values.monitoring }}
{{- $labels := merge (include "akcept.labels" (list . "") | fromYaml) $monitoring.labels -}}
apiVersion: v1
kind: Service
metadata:
  name: {{ $name }}-metrics
  labels: {{- include "akcept.labels" (list . "metrics") | nindent 4 }}
spec:
  clusterIP: None
  # A replica that is not ready is the one most worth looking at.
  publishNotReadyAddresses: true
  selector: {{- include "akcept.selector" (list . "") | nindent 4 }}
  ports:
    - {name: metrics, port: 9090, targetPort: metrics}
{{- if $monitoring.serviceMonitor }}
---
apiVersion: monitoring.coreos.com/v1
kind: ServiceMonitor
metadata:
  name: {{ $name }}
  labels: {{- toYaml $labels | nindent 4 }}
spec:
  # So that the job is "akcept", which the rules and the dashboard select.
  jobLabel: app.kubernetes.io/name
  selector:
    matchLabels: {{- include "akcept.selector" (list . "metrics") | nindent 6 }}
  endpoints:
    - {port: metrics, interval: {{ quote $monitoring.interval }}}
{{- end }}
{{- if $monitoring.rules }}
{{- $ours := printf `job="akcept", namespace=%q, service="%s-metrics"` .Release.Namespace $name }}
---
apiVersion: monitoring.coreos.com/v1
kind: PrometheusRule
metadata:
  name: {{ $name }}
  labels: {{- toYaml $labels | nindent 4 }}
spec: {{- .Files.Get "files/alerts.yaml" | replace `job="akcept"` $ours | nindent 2 }}
{{- end }}
{{- if $monitoring.dashboard }}
---
apiVersion: v1
kind: ConfigMap
metadata:
  name: {{ $name }}-grafana
  labels: {{- merge (dict) $labels (dict "grafana_dashboard" "1") | toYaml | nindent 4 }}
data:
  akcept.json: {{ .Files.Get "files/dashboard.json" | toJson }}
{{- end }}
