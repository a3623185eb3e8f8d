{{- $it := list . "migrate" -}}
# A copy of its own: the release's ConfigMap is absent, or still the old one, when the hook runs.
apiVersion: v1
kind: ConfigMap
metadata:
  name: {{ include "akcept.name" . }}-migrate
  labels: {{- include "akcept.labels" $it | nindent 4 }}
  annotations: {{- include "akcept.hook" -1 | nindent 4 }}
data: {{- include "akcept.files" . | nindent 2 }}
---
apiVersion: batch/v1
kind: Job
metadata:
  name: {{ include "akcept.name" . }}-migrate
  labels: {{- include "akcept.labels" $it | nindent 4 }}
  annotations: {{- include "akcept.hook" 0 | nindent 4 }}
spec:
  backoffLimit: 1
  activeDeadlineSeconds: {{ int .Values.migration.deadlineSeconds }}
  template:
    metadata: {{- include "akcept.podMetadata" $it | nindent 6 }}
    spec:
      {{- include "akcept.pod" $it | nindent 6 }}
      restartPolicy: Never
      containers:
        - name: akcept
          # Wrong settings or a wrong policy must stop the upgrade while the schema is still the old one.
          command: [sh, -c, "akcept policy check --offline && exec akcept migrate"]
          {{- include "akcept.container" $it | nindent 10 }}
