"""A stand-in for a 1C base's OData interface, with one catalogue and one kind of document."""

import base64
import os
import re

import uvicorn
from fastapi import FastAPI, Request
from fastapi.responses import JSONResponse

from akcept_ops.sandbox.target import NO_TELEMETRY

ROOT = "/accounting/odata/standard.odata"
READER, WRITER = "Читатель:example-reader", "Исполнитель:example-writer"
COUNTERPARTIES = [
    {"Ref_Key": "5c0e1a7e-0000-4000-8000-000000000001", "Description": "ООО «Ромашка»", "ИНН": "0000123450"},
    {"Ref_Key": "5c0e1a7e-0000-4000-8000-000000000002", "Description": "АО «Василёк»", "ИНН": "0000234560"},
]


def error(status: int, text: str) -> JSONResponse:
    return JSONResponse({"odata.error": {"code": "0", "message": {"lang": "ru", "value": text}}}, status)


def create_app() -> FastAPI:
    app = FastAPI(openapi_url=None, telemetry=NO_TELEMETRY)
    invoices: list[dict] = []

    @app.middleware("http")
    async def sign_in(request: Request, proceed):
        user = base64.b64decode(request.headers.get("authorization", "").removeprefix("Basic ")).decode()
        if user not in ((READER, WRITER) if request.method == "GET" else (WRITER,)):
            return error(401, "Доступ запрещён")
        if request.query_params.get("$format") != "json":
            return error(406, "Этот стенд отвечает только в JSON")
        return await proceed(request)

    @app.get(f"{ROOT}/Catalog_Контрагенты")
    async def find(request: Request):
        condition = request.query_params.get("$filter")
        if not condition:
            return {"value": COUNTERPARTIES}
        if not (equal := re.fullmatch(r"(\w+) eq '(.*)'", condition)):
            return error(400, "Ошибка при разборе опции запроса $filter")
        return {"value": [each for each in COUNTERPARTIES if each.get(equal[1]) == equal[2]]}

    @app.post(f"{ROOT}/Document_СчетНаОплатуПокупателю", status_code=201)
    async def create(document: dict):
        if type(document.get("СуммаДокумента")) not in (int, float):
            return error(400, "Не удалось разобрать значение СуммаДокумента")
        if document.get("Контрагент_Key") not in [each["Ref_Key"] for each in COUNTERPARTIES]:
            return error(400, "Контрагент не найден")
        invoices.append(document | {"Number": f"0000-{len(invoices) + 1:06}"})
        return invoices[-1]

    @app.get(f"{ROOT}/Document_СчетНаОплатуПокупателю")
    async def every():
        return {"value": invoices}

    @app.get(f"{ROOT}/Document_СчетНаОплатуПокупателю(guid'{{key}}')")
    async def one(key: str):
        found = [invoice for invoice in invoices if invoice["Ref_Key"] == key]
        return found[0] if found else error(404, "Экземпляр сущности не найден")

    return app


if __name__ == "__main__":
    uvicorn.run(create_app(), host="127.0.0.1", port=int(os.environ.get("PORT", 9141)), log_level="warning")
