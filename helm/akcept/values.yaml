# docs/kubernetes.md has a whole example. An unknown key is an error.

image:
  # Required: the registry that you pushed the image to, with its path. There is no public one.
  registry: ""
  repository: akcept
  # By default the chart's appVersion. A digest (sha256:…) wins over the tag.
  tag: ""
  digest: ""
  pullPolicy: IfNotPresent
  pullSecrets: []

keyring:
  # Required: a Secret with the file that `akcept init` wrote. The chart never makes a key.
  existingSecret: ""
  key: keyring

database:
  # Required: a Secret with the URL of your PostgreSQL.
  existingSecret: ""
  urlKey: url
  # If that URL leads to PgBouncer, the key with the URL of PostgreSQL itself.
  directUrlKey: ""
  # If another role owns the schema, the key with its URL, not through PgBouncer. Only the migration gets it.
  ownerUrlKey: ""

# akcept.yaml. `model.url` and `model.name` are required. Akcept checks the rest before it migrates.
config: {}
# Required: the text of policy.yaml. Pass it with --set-file policy=policy.yaml.
policy: ""
# Further files beside akcept.yaml, by name: --set-file 'files.bank\.json=bank.json'.
files: {}
# Existing ConfigMaps, each mounted at /etc/akcept-files/NAME. A change to one starts no rollout.
configMaps: []
# Existing Secrets, each mounted at /etc/akcept-secrets/NAME in every Pod.
secrets: []

# A ConfigMap with your CAs in PEM. They are trusted for PostgreSQL, and wherever `tls.ca_file` is not set.
privateCa:
  existingConfigMap: ""
  key: ca.crt

web:
  # Ignored while autoscaling is on.
  replicas: 2
  # A replica is one process and uses about one core at most. The limit leaves room for two file readers.
  resources:
    requests: {cpu: 500m, memory: 512Mi}
    limits: {memory: 3Gi}
  autoscaling:
    enabled: false
    minReplicas: 2
    maxReplicas: 8
    # Percent of the CPU request.
    targetCpu: 80

# Sends signed operations from a Deployment of its own. The web Pods then send nothing.
executor:
  enabled: false
  replicas: 2
  # As `secrets`, but for the executor alone: the write credentials.
  secrets: []
  resources:
    requests: {cpu: 100m, memory: 384Mi}
    limits: {memory: 1Gi}

migration:
  deadlineSeconds: 1800
  # Over `pod.annotations`. An injected sidecar must be told to end, or the Job never does.
  annotations: {}
  resources:
    requests: {cpu: 100m, memory: 256Mi}
    limits: {memory: 1Gi}

disruptionBudget:
  enabled: true
  maxUnavailable: 1

ingress:
  enabled: false
  className: ""
  host: ""
  # A kubernetes.io/tls Secret. Without one, the controller uses its default certificate.
  tlsSecret: ""
  # Event streams are long and must not be buffered. Other controllers need their own equivalents.
  annotations:
    nginx.ingress.kubernetes.io/proxy-buffering: "off"
    nginx.ingress.kubernetes.io/proxy-read-timeout: "3600"
    nginx.ingress.kubernetes.io/proxy-send-timeout: "3600"
    # Akcept applies its own limits, and the ingress must not spool people's files to its disk.
    nginx.ingress.kubernetes.io/proxy-request-buffering: "off"
    nginx.ingress.kubernetes.io/proxy-body-size: 256m

# Denies all that is not named here. A peer is an ipBlock, a namespaceSelector or a podSelector.
networkPolicy:
  enabled: true
  # Required: the peers that may open the portal and the API, usually the ingress controller.
  clients: []
  # The peers that may read the metrics.
  prometheus: []
  # NAME: {to: [peers], ports: [numbers], protocols: [TCP]}. `database` and `model` are required.
  # The migration may reach only `dns`, `database` and `vault`; the executor, all but `model`.
  egress:
    dns:
      to:
        - namespaceSelector: {matchLabels: {kubernetes.io/metadata.name: kube-system}}
          podSelector: {matchLabels: {k8s-app: kube-dns}}
      ports: [53]
      protocols: [UDP, TCP]
  # The same, for the executor alone.
  executorEgress: {}

monitoring:
  # Both need the Prometheus Operator.
  serviceMonitor: false
  rules: false
  # A ConfigMap for Grafana's sidecar.
  dashboard: false
  # On all three: the labels by which your Prometheus selects them.
  labels: {}
  interval: 30s

# For every Pod.
pod:
  labels: {}
  annotations: {}
  env: []
  # An existing one. Akcept never calls the Kubernetes API; an injected Vault Agent may need the token.
  serviceAccountName: ""
  automountServiceAccountToken: false
  # Set all three to null where the platform assigns them, as OpenShift does.
  runAsUser: 10001
  runAsGroup: 10001
  fsGroup: 10001
  tmpSize: 1Gi
  priorityClassName: ""
  nodeSelector: {}
  tolerations: []
  affinity: {}
  # Replicas of each Deployment are spread over these node labels, as far as there is room.
  # Add topology.kubernetes.io/zone only if your nodes have it: one missing label turns all spreading off.
  spreadOver: [kubernetes.io/hostname]
