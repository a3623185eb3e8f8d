{{- with .Values.web.autoscaling }}
{{- if .enabled }}
apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata:
  name: {{ include "akcept.name" $ }}-web
  labels: {{- include "akcept.labels" (list $ "web") | nindent 4 }}
spec:
  scaleTargetRef: {apiVersion: apps/v1, kind: Deployment, name: {{ include "akcept.name" $ }}-web}
  minReplicas: {{ int .minReplicas }}
  maxReplicas: {{ int .maxReplicas }}
  metrics:
    - type: Resource
      resource:
        name: cpu
        target: {type: Utilization, averageUtilization: {{ int .targetCpu }}}
  # The event streams of a Pod that leaves all reconnect at once.
  behavior:
    scaleDown:
      policies: [{type: Pods, value: 1, periodSeconds: 120}]
{{- end }}
{{- end }}
