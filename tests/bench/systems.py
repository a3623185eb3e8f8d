"""The stand-in model and a bank that does not deduplicate, in one process whose CPU is not counted."""

import os
from collections import Counter

from starlette.applications import Starlette
from starlette.responses import JSONResponse
from starlette.routing import Mount, Route

from akcept_ops.sandbox import model

PAYMENT = {
    "type": "object",
    "required": ["payee", "amount"],
    "properties": {"payee": {"type": "string"}, "amount": {"type": "string"}},
}
SPEC = {
    "openapi": "3.1.0",
    "info": {"title": "Bank", "version": "1"},
    "paths": {
        "/payments": {
            "post": {
                "operationId": "createPayment",
                "summary": "Pay a supplier.",
                "requestBody": {"required": True, "content": {"application/json": {"schema": PAYMENT}}},
                "responses": {"200": {"description": "Paid"}},
            }
        }
    },
}


def create_app():
    paid = Counter()

    async def pay(request):
        paid[(await request.json())["payee"]] += 1
        return JSONResponse({"id": str(len(paid)), "status": "paid"})

    async def totals(request):
        return JSONResponse({"payees": len(paid), "payments": paid.total()})

    return Starlette(
        routes=[
            Route("/payments", pay, methods=["POST"]),
            Route("/health", totals),
            Mount("/", model.create_app(chunk_pause=float(os.environ["BENCH_CHUNK_PAUSE"]))),
        ]
    )
