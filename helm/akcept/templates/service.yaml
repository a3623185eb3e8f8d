apiVersion: v1
kind: Service
metadata:
  name: {{ include "akcept.name" . }}
  labels: {{- include "akcept.labels" (list . "web") | nindent 4 }}
spec:
  selector: {{- include "akcept.selector" (list . "web") | nindent 4 }}
  ports:
    - {name: http, port: 80, targetPort: http}
{{- with .Values.ingress }}
{{- if .enabled }}
---
apiVersion: networking.k8s.io/v1
kind: Ingress
metadata:
  name: {{ include "akcept.name" $ }}
  labels: {{- include "akcept.labels" (list $ "web") | nindent 4 }}
  annotations: {{- toYaml .annotations | nindent 4 }}
spec:
  {{- with .className }}
  ingressClassName: {{ quote . }}
  {{- end }}
  tls:
    - hosts: [{{ quote .host }}]
      {{- with .tlsSecret }}
      secretName: {{ quote . }}
      {{- end }}
  rules:
    - host: {{ quote .host }}
      http:
        paths:
          - path: /
            pathType: Prefix
            backend:
              service: {name: {{ include "akcept.name" $ }}, port: {name: http}}
{{- end }}
{{- end }}
