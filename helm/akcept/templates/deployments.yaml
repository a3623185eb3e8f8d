{{- range $component := include "akcept.components" . | splitList " " }}
{{- $it := list $ $component }}
{{- $values := get $.Values $component }}
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: {{ include "akcept.name" $ }}-{{ $component }}
  labels: {{- include "akcept.labels" $it | nindent 4 }}
spec:
  {{- if not ($values.autoscaling).enabled }}
  replicas: {{ int $values.replicas }}
  {{- end }}
  # No Pod leaves until its replacement is ready, so settings that cannot start stop nothing.
  strategy:
    rollingUpdate: {maxUnavailable: 0, maxSurge: 1}
  selector:
    matchLabels: {{- include "akcept.selector" $it | nindent 6 }}
  template:
    metadata: {{- include "akcept.podMetadata" $it | nindent 6 }}
    spec:
      {{- include "akcept.pod" $it | nindent 6 }}
      terminationGracePeriodSeconds: {{ include "akcept.grace" $ }}
      {{- with $.Values.pod.spreadOver }}
      topologySpreadConstraints:
        {{- range . }}
        - topologyKey: {{ quote . }}
          maxSkew: 1
          whenUnsatisfiable: ScheduleAnyway
          matchLabelKeys: [pod-template-hash]
          labelSelector:
            matchLabels: {{- include "akcept.selector" $it | nindent 14 }}
        {{- end }}
      {{- end }}
      containers:
        - name: akcept
          command: [akcept, {{ ternary "execute" "serve" (eq $component "executor") }}]
          {{- include "akcept.container" $it | nindent 10 }}
          ports:
            - {name: http, containerPort: {{ include "akcept.port" $component }}}
            - {name: metrics, containerPort: {{ include "akcept.metricsPort" $component }}}
          startupProbe:
            httpGet: {path: /healthz, port: http}
            periodSeconds: 2
            timeoutSeconds: 2
            failureThreshold: 90
          # It asks nothing of the database: a restart would not bring that back.
          livenessProbe:
            httpGet: {path: /healthz, port: http}
            periodSeconds: 10
            timeoutSeconds: 5
            failureThreshold: 6
          readinessProbe:
            httpGet: {path: /readyz, port: http}
            periodSeconds: 5
            timeoutSeconds: 4
            failureThreshold: 3
          # SIGTERM closes the port at once, and the Service needs a moment to stop sending requests here.
          lifecycle:
            preStop:
              exec: {command: [sleep, "5"]}
{{- if $.Values.disruptionBudget.enabled }}
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: {{ include "akcept.name" $ }}-{{ $component }}
  labels: {{- include "akcept.labels" $it | nindent 4 }}
spec:
  maxUnavailable: {{ $.Values.disruptionBudget.maxUnavailable }}
  unhealthyPodEvictionPolicy: AlwaysAllow
  selector:
    matchLabels: {{- include "akcept.selector" $it | nindent 6 }}
{{- end }}
{{- end }}
