{{- $network := .Values.networkPolicy }}
{{- if $network.enabled }}
{{- $egress := default dict $network.egress }}
{{- $destinations := dict
      "web" (list $egress)
      "executor" (list (omit $egress "model") $network.executorEgress)
      "migrate" (list (pick $egress "dns" "database" "vault")) }}
{{- range $component := append (include "akcept.components" . | splitList " ") "migrate" }}
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: {{ include "akcept.name" $ }}-{{ $component }}
  labels: {{- include "akcept.labels" (list $ $component) | nindent 4 }}
  {{- if eq $component "migrate" }}
  annotations: {{- include "akcept.hook" -1 | nindent 4 }}
  {{- end }}
spec:
  podSelector:
    matchLabels: {{- include "akcept.selector" (list $ $component) | nindent 6 }}
  policyTypes: [Ingress, Egress]
  ingress:
    {{- if eq $component "web" }}
    - from: {{ toJson $network.clients }}
      ports: [{port: {{ include "akcept.port" $component }}}]
    {{- end }}
    {{- if and $network.prometheus (ne $component "migrate") }}
    - from: {{ toJson $network.prometheus }}
      ports: [{port: {{ include "akcept.metricsPort" $component }}}]
    {{- end }}
  egress:
    {{- range get $destinations $component }}
    {{- range $name, $rule := . }}
    {{- if $rule }}
    # {{ $name }}
    - to: {{ toJson $rule.to }}
      ports:
        {{- range $port := $rule.ports }}
        {{- range $rule.protocols | default (list "TCP") }}
        - {port: {{ int $port }}, protocol: {{ . }}}
        {{- end }}
        {{- end }}
    {{- end }}
    {{- end }}
    {{- end }}
{{- end }}
{{- end }}
