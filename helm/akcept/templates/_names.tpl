{{/* Short enough for the longest suffix within 63 characters. */}}
{{- define "akcept.name" -}}
{{- ternary .Release.Name (printf "%s-akcept" .Release.Name) (contains "akcept" .Release.Name) | trunc 54 | trimSuffix "-" -}}
{{- end }}

{{/* Takes (list $ component). An empty component means every Pod of the release. */}}
{{- define "akcept.selector" -}}
app.kubernetes.io/name: akcept
app.kubernetes.io/instance: {{ (first .).Release.Name | quote }}
{{- with last . }}
app.kubernetes.io/component: {{ . }}
{{- end }}
{{- end }}

{{- define "akcept.labels" -}}
{{ include "akcept.selector" . }}
app.kubernetes.io/version: {{ (first .).Chart.AppVersion | quote }}
app.kubernetes.io/managed-by: {{ (first .).Release.Service }}
{{- end }}

{{- define "akcept.image" -}}
{{- with .Values.image -}}
{{ trimSuffix "/" .registry }}/{{ .repository }}{{ if .digest }}@{{ .digest }}{{ else }}:{{ .tag | default $.Chart.AppVersion }}{{ end }}
{{- end }}
{{- end }}

{{/* The executor has ports of its own, so that no rule or Service meant for the portal can lead to it. */}}
{{- define "akcept.port" }}{{ ternary 8001 8000 (eq . "executor") }}{{ end }}
{{- define "akcept.metricsPort" }}{{ ternary 9091 9090 (eq . "executor") }}{{ end }}

{{/* The Deployments, separated by spaces. */}}
{{- define "akcept.components" }}web{{ if .Values.executor.enabled }} executor{{ end }}{{ end }}

{{/* Takes a weight. A failed hook stays, with its log, until the next try. */}}
{{- define "akcept.hook" -}}
helm.sh/hook: pre-install,pre-upgrade
helm.sh/hook-weight: {{ . | quote }}
helm.sh/hook-delete-policy: before-hook-creation,hook-succeeded
{{- end }}
