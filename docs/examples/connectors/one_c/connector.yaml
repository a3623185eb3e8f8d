connectors:
  accounting:
    kind: openapi
    spec: ./openapi.yaml
    url: http://127.0.0.1:9141/accounting/odata/standard.odata
    auth: {kind: password, username: Читатель, password_file: ./reader-password}
    write_auth: {kind: password, username: Исполнитель, password_file: ./writer-password}
    tools:
      findCounterparties:
        level: read
        fixed: {$select: "Ref_Key,Description,ИНН", $top: 20}
      createInvoice:
        level: operate
        title: {ru: Счёт покупателю, en: Customer invoice}
        labels:
          Контрагент_Key: {ru: Контрагент, en: Counterparty}
          СуммаДокумента: {ru: Сумма, en: Amount}
        examples: ["Выставь счёт ООО «Ромашка» на 15 000 ₽"]
        amount: СуммаДокумента
        business_fields: [Контрагент_Key, СуммаДокумента]
        # The document is saved as a draft. An accountant posts it in 1C.
        fixed: {Организация_Key: 7b1f0c52-0000-4000-8000-000000000001, Posted: false}
        # The key becomes the document's own reference, so a lost reply is settled by reading the document.
        key: {argument: Ref_Key}
        look_up:
          operation: getInvoice
          arguments: {Ref_Key: $key}
          not_found: [{status: [404], contains: Экземпляр сущности не найден}]
        receipt: {reference: Number}
