apiVersion: v2
name: akcept
description: An on-premise assistant whose every operation is signed by people and executed once
type: application
version: 0.1.0
appVersion: 0.1.0
kubeVersion: ">=1.27.0-0"
