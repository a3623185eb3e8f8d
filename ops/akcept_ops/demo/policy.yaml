# The demo's policy. Edit it and restart the demo; delete it to get this one back.
grants:
  - {to: employee, connectors: [broker, bank], level: transfer}

rules:
  - tools: [broker.placeOrder]
    tiers:
      - {up_to: 1000000, signers: [requester, operator]}
      - {signers: [requester, operator, controller]}
  - tools: [bank.createPayment]
    tiers:
      - {up_to: 1000000, signers: [requester, operator]}
      - {signers: [requester, operator, controller]}

limits:
  - {tools: [broker.placeOrder], per: user, window: 24h, amount: 10000000}
  - {tools: [bank.createPayment], per: user, window: 24h, amount: 5000000}
