{{- with include "akcept.problems" . }}{{ fail . }}{{ end -}}
apiVersion: v1
kind: ConfigMap
metadata:
  name: {{ include "akcept.name" . }}
  labels: {{- include "akcept.labels" (list . "") | nindent 4 }}
data: {{- include "akcept.files" . | nindent 2 }}
