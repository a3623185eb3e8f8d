{{/* These take (list $ component), where the component is web, executor or migrate. */}}

{{- define "akcept.podMetadata" -}}
{{- $ := first . -}}
labels:
  {{- merge (include "akcept.labels" . | fromYaml) $.Values.pod.labels | toYaml | nindent 2 }}
annotations:
  checksum/settings: {{ include "akcept.files" $ | sha256sum | quote }}
  {{- $own := ternary $.Values.migration.annotations dict (eq (last .) "migrate") }}
  {{- with mergeOverwrite (dict) $.Values.pod.annotations $own }}
  {{- toYaml . | nindent 2 }}
  {{- end }}
{{- end }}

{{/* A Pod's spec, but for its containers. */}}
{{- define "akcept.pod" -}}
{{- $ := first . }}
{{- $component := last . }}
{{- $pod := $.Values.pod -}}
enableServiceLinks: false
automountServiceAccountToken: {{ $pod.automountServiceAccountToken }}
{{- range $key := list "serviceAccountName" "priorityClassName" "nodeSelector" "tolerations" "affinity" }}
{{- with get $pod $key }}
{{ $key }}: {{ toJson . }}
{{- end }}
{{- end }}
{{- with $.Values.image.pullSecrets }}
imagePullSecrets:
  {{- range . }}
  - name: {{ quote . }}
  {{- end }}
{{- end }}
securityContext:
  runAsNonRoot: true
  seccompProfile: {type: RuntimeDefault}
  {{- range $key := list "runAsUser" "runAsGroup" "fsGroup" }}
  {{- with get $pod $key }}
  {{ $key }}: {{ int64 . }}
  {{- end }}
  {{- end }}
volumes:
  - name: tmp
    emptyDir: {sizeLimit: {{ quote $pod.tmpSize }}}
  - name: settings
    configMap:
      name: {{ include "akcept.name" $ }}{{ if eq $component "migrate" }}-migrate{{ end }}
  - name: keyring
    secret:
      secretName: {{ quote $.Values.keyring.existingSecret }}
      items: [{key: {{ quote $.Values.keyring.key }}, path: keyring}]
      defaultMode: 0440
  {{- with $.Values.privateCa.existingConfigMap }}
  - name: ca
    configMap:
      name: {{ quote . }}
      items: [{key: {{ quote $.Values.privateCa.key }}, path: ca.crt}]
  {{- end }}
  {{- range $number, $name := $.Values.configMaps }}
  - name: files-{{ $number }}
    configMap: {name: {{ quote $name }}}
  {{- end }}
  {{- range $number, $name := include "akcept.secrets" . | fromJsonArray }}
  - name: secret-{{ $number }}
    secret: {secretName: {{ quote $name }}, defaultMode: 0440}
  {{- end }}
{{- end }}

{{- define "akcept.secrets" -}}
{{- $values := (first .).Values }}
{{- concat $values.secrets (ternary $values.executor.secrets list (eq (last .) "executor")) | default list | toJson }}
{{- end }}

{{/* A container, but for its name, command, ports and probes. */}}
{{- define "akcept.container" -}}
{{- $ := first . }}
{{- $component := last . }}
{{- $database := $.Values.database -}}
image: {{ include "akcept.image" $ | quote }}
imagePullPolicy: {{ $.Values.image.pullPolicy }}
terminationMessagePolicy: FallbackToLogsOnError
securityContext:
  allowPrivilegeEscalation: false
  readOnlyRootFilesystem: true
  capabilities: {drop: [ALL]}
resources: {{ (get $.Values (ternary "migration" $component (eq $component "migrate"))).resources | default dict | toJson }}
env:
  - {name: AKCEPT_CONFIG, value: /etc/akcept/akcept.yaml}
  - {name: AKCEPT_LISTEN, value: "0.0.0.0:{{ include "akcept.port" $component }}"}
  - {name: AKCEPT_METRICS__LISTEN, value: "0.0.0.0:{{ include "akcept.metricsPort" $component }}"}
  {{- $urls := dict "URL" $database.urlKey "DIRECT_URL" $database.directUrlKey }}
  {{- if and (eq $component "migrate") $database.ownerUrlKey }}
  {{- $urls = dict "URL" $database.ownerUrlKey }}
  {{- end }}
  {{- range $name, $key := $urls }}
  {{- if $key }}
  - name: AKCEPT_DATABASE__{{ $name }}
    valueFrom:
      secretKeyRef: {name: {{ quote $database.existingSecret }}, key: {{ quote $key }}}
  {{- end }}
  {{- end }}
  {{- if $.Values.privateCa.existingConfigMap }}
  - {name: SSL_CERT_FILE, value: /etc/akcept-ca/ca.crt}
  - {name: PGSSLROOTCERT, value: /etc/akcept-ca/ca.crt}
  {{- end }}
  {{- with $.Values.pod.env }}
  {{- toYaml . | nindent 2 }}
  {{- end }}
# Whole folders, never a subPath: keys and tokens are read again when they are replaced.
volumeMounts:
  - {name: tmp, mountPath: /tmp}
  - {name: settings, mountPath: /etc/akcept, readOnly: true}
  - {name: keyring, mountPath: /etc/akcept-keyring, readOnly: true}
  {{- if $.Values.privateCa.existingConfigMap }}
  - {name: ca, mountPath: /etc/akcept-ca, readOnly: true}
  {{- end }}
  {{- range $number, $name := $.Values.configMaps }}
  - {name: files-{{ $number }}, mountPath: /etc/akcept-files/{{ $name }}, readOnly: true}
  {{- end }}
  {{- range $number, $name := include "akcept.secrets" . | fromJsonArray }}
  - {name: secret-{{ $number }}, mountPath: /etc/akcept-secrets/{{ $name }}, readOnly: true}
  {{- end }}
{{- end }}
