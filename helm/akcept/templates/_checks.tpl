{{/* Everything that is missing or contradictory, a sentence each. Types and spelling are the schema's. */}}
{{- define "akcept.problems" -}}
{{- $config := .Values.config }}
{{- $network := .Values.networkPolicy }}
{{- if not .Values.image.registry }}
Set image.registry to the registry that you pushed the Akcept image to.
{{- end }}
{{- if not .Values.keyring.existingSecret }}
Set keyring.existingSecret to a Secret that holds the keyring file from `akcept init`.
{{- end }}
{{- if not .Values.database.existingSecret }}
Set database.existingSecret to a Secret that holds the URL of your PostgreSQL.
{{- end }}
{{- if not ($config.model).url }}
Set config.model.url to the address of your model, such as https://gigachat.example.internal/v1.
{{- end }}
{{- if not ($config.model).name }}
Set config.model.name to the name of your model, such as GigaChat-2-Max.
{{- end }}
{{- if or (not .Values.policy) (regexMatch `^\S+\.ya?ml$` .Values.policy) }}
Set policy to the text of policy.yaml: --set-file policy=policy.yaml.
{{- end }}

{{- range $key := list "listen" "metrics" "keyring" "policy" "embedded_postgres" }}
{{- if hasKey $config $key }}
Remove config.{{ $key }}: the chart decides it.
{{- end }}
{{- end }}
{{- if or ($config.database).url ($config.database).direct_url }}
Move the URLs in config.database to the Secret that database.existingSecret names: config is not kept secret.
{{- end }}
{{- if hasKey (default dict $config.gate) "execute" }}
Remove config.gate.execute, and set executor.enabled to choose which Pods send operations.
{{- end }}
{{- range $name, $text := merge (dict "policy.yaml" .Values.policy) .Values.files }}
{{- if regexMatch "[\\x00\\x{FFFD}]" $text }}
Save {{ $name }} as UTF-8: a ConfigMap holds no other encoding.
{{- end }}
{{- end }}
{{- range $name := list "akcept.yaml" "policy.yaml" }}
{{- if hasKey $.Values.files $name }}
Remove {{ $name }} from files: it comes from config and policy.
{{- end }}
{{- end }}

{{- range regexFindAll `/etc/akcept-secrets/[a-z0-9.-]+` (toJson $config) -1 | uniq }}
{{- if not (or (has (base .) $.Values.secrets) (has (base .) $.Values.executor.secrets)) }}
Add {{ base . }} to secrets, or if only the executor may hold it to executor.secrets: config names {{ . }}.
{{- end }}
{{- end }}
{{- if and (or .Values.executor.secrets $network.executorEgress) (not .Values.executor.enabled) }}
Set executor.enabled to true, or remove executor.secrets and networkPolicy.executorEgress.
{{- end }}
{{- range .Values.executor.secrets }}
{{- if has . $.Values.secrets }}
Remove {{ . }} from secrets: it is in executor.secrets, and the web Pods would hold it too.
{{- end }}
{{- end }}
{{- with .Values.web.autoscaling }}
{{- if and .enabled (gt (int .minReplicas) (int .maxReplicas)) }}
Set web.autoscaling.maxReplicas to at least minReplicas.
{{- end }}
{{- if and .enabled (not (($.Values.web.resources).requests).cpu) }}
Set web.resources.requests.cpu: autoscaling measures against it.
{{- end }}
{{- end }}
{{- if and .Values.ingress.enabled (not .Values.ingress.host) }}
Set ingress.host to the name that people open, such as akcept.example.internal.
{{- end }}

{{- if $network.enabled }}
{{- if not $network.clients }}
Set networkPolicy.clients to the peers that may open Akcept, usually the ingress controller's namespace.
{{- end }}
{{- if not ($network.egress).database }}
Set networkPolicy.egress.database to the peers and ports of PostgreSQL.
{{- end }}
{{- if not ($network.egress).model }}
Set networkPolicy.egress.model to the peers and ports of the model.
{{- end }}
{{- if and ($config.sealing).vault (not ($network.egress).vault) }}
Set networkPolicy.egress.vault to the peers and ports of Vault.
{{- end }}
{{- if and .Values.monitoring.serviceMonitor (not $network.prometheus) }}
Set networkPolicy.prometheus to the peers that may read the metrics.
{{- end }}
{{- end }}
{{- end }}
