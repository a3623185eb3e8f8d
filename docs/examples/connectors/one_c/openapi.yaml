# 1C publishes OData metadata and no OpenAPI spec, so this one describes just the three calls that are needed.
openapi: 3.1.0
info: {title: "1С:Бухгалтерия, стандартный интерфейс OData", version: "1"}
servers: [{url: /accounting/odata/standard.odata}]
components:
  securitySchemes:
    user: {type: http, scheme: basic}
  schemas:
    Ссылка: {type: string, pattern: "^[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}$"}
paths:
  /Catalog_Контрагенты?$format=json:
    get:
      operationId: findCounterparties
      summary: Найти контрагентов в справочнике 1С
      parameters:
        - name: $filter
          in: query
          description: "Условие OData, например: ИНН eq '0000123450'"
          schema: {type: string, maxLength: 200}
        - {name: $select, in: query, schema: {type: string}}
        - {name: $top, in: query, schema: {type: integer}}
      responses: {"200": {description: Список в поле value}}
  /Document_СчетНаОплатуПокупателю?$format=json:
    post:
      operationId: createInvoice
      summary: Создать в 1С счёт на оплату покупателю
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [Организация_Key, Контрагент_Key, СуммаДокумента]
              properties:
                Ref_Key: {$ref: "#/components/schemas/Ссылка"}
                Posted: {type: boolean}
                Организация_Key: {$ref: "#/components/schemas/Ссылка"}
                Контрагент_Key:
                  $ref: "#/components/schemas/Ссылка"
                  description: Ref_Key контрагента из справочника
                СуммаДокумента: {type: number, exclusiveMinimum: 0, multipleOf: 0.01, description: Сумма в рублях}
                Комментарий: {type: string, maxLength: 200}
      responses: {"201": {description: Созданный документ}}
  /Document_СчетНаОплатуПокупателю(guid'{Ref_Key}')?$format=json:
    get:
      operationId: getInvoice
      summary: Прочитать счёт на оплату
      parameters:
        - {name: Ref_Key, in: path, required: true, schema: {$ref: "#/components/schemas/Ссылка"}}
      responses: {"200": {description: Документ}}
