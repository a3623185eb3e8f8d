# T-Invest has three levels of token. Each connector holds the least that it needs, and the two stronger
# tokens are opened only by a process that sends a signed operation.
connectors:
  invest:
    kind: openapi
    spec: ./openapi.yaml          # from the investAPI repository
    url: &url http://127.0.0.1:9142/rest
    auth: &read_only {kind: token, token_file: ./read-only-token}
    identity: &nobody {requester: null, signers: null}
    tools:
      findInstrument:
        operation: InstrumentsService_FindInstrument
        level: read
        examples: [Найди акции Сбера]
      getLastPrices:
        operation: MarketDataService_GetLastPrices
        level: read
        examples: ["Сколько стоит Газпром?"]
      getOrders:
        operation: OrdersService_GetOrders
        level: read
        fixed: {accountId: "2000000001"}

  # An order's sum is lots × lot size × price + fee, which takes code to work out.
  orders:
    kind: python
    class: t_invest_orders:TInvestOrders
    path: .
    url: *url
    auth: *read_only
    write_auth: {kind: token, token_file: ./full-access-token}
    identity: *nobody
    options: {account: "2000000001"}
    tools:
      postOrder: {level: operate}

  transfers:
    kind: openapi
    spec: ./openapi.yaml
    url: *url
    auth: *read_only
    write_auth: {kind: token, token_file: ./transfer-token}
    identity: *nobody
    tools:
      betweenAccounts:
        operation: UsersService_CurrencyTransfer
        level: transfer
        title: {ru: Перевод между своими счетами, en: Transfer between own accounts}
        amount: amount            # units and nano on the wire, a decimal string everywhere else
        fixed: {fromAccountId: "2000000001", amount.currency: rub}
        payee_fields: [toAccountId]
        key: {argument: transactionId}
