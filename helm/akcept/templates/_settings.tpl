{{/* The data of the ConfigMap. JSON strings are YAML too, and keep every character of a file as it is. */}}
{{- define "akcept.files" -}}
{{- $config := deepCopy .Values.config }}
{{- $_ := set $config "keyring" "/etc/akcept-keyring/keyring" }}
{{- if .Values.executor.enabled }}
{{- $_ := set $config "gate" (set (default dict $config.gate) "execute" false) }}
{{- end }}
{{- if and .Values.ingress.enabled (not $config.public_url) }}
{{- $_ := set $config "public_url" (printf "https://%s" .Values.ingress.host) }}
{{- end -}}
akcept.yaml: |
  {{- toYaml $config | nindent 2 }}
policy.yaml: {{ include "akcept.text" .Values.policy }}
{{- range $name, $text := .Values.files }}
{{ quote $name }}: {{ include "akcept.text" $text }}
{{- end }}
{{- end }}

{{- define "akcept.text" }}{{ toJson . | replace "\ufeff" "\\ufeff" | replace "\u0085" "\\u0085" }}{{ end }}

{{/* Twice `drain_within`, so that a slow drain is not killed. The rest is for the preStop pause and the exit. */}}
{{- define "akcept.grace" -}}
{{- $drain := .Values.config.drain_within | default "20s" }}
{{- $unit := get (dict "ms" 0.001 "s" 1 "m" 60 "h" 3600 "d" 86400) (regexFind "[a-z]+$" $drain) }}
{{- mulf 2 $unit (regexFind "^[0-9.]+" $drain | float64) | ceil | int | add 15 }}
{{- end }}
