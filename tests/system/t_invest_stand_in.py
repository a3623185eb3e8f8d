"""A stand-in for T-Invest that holds every request, and its own replies, to the broker's published spec."""

import os
from decimal import Decimal
from pathlib import Path
from uuid import UUID

import yaml
from jsonschema import Draft4Validator
from starlette.applications import Starlette
from starlette.responses import JSONResponse
from starlette.routing import Route

SPEC = Path(os.environ["AKCEPT_OUTSIDE_DATA"]) / "openapi/t-invest-1.43.yaml"
TOKENS = ["read-only-token", "full-access-token", "transfer-token"]
NEEDS = {"PostOrder": "full-access-token", "CurrencyTransfer": "transfer-token"}
UID = "3f0c6f0e-0000-4000-8000-000000000001"
LOT, LOTS_WITHOUT_MARGIN = 10, 50


class Rejection(Exception):
    pass


def money(value, **more):
    return {"units": str(int(value)), "nano": int(value % 1 * 10**9), **more}


def decimal(value):
    return Decimal(value["units"]) + Decimal(value["nano"]) / 10**9


class TInvest:
    def __init__(self):
        self.spec = yaml.load(SPEC.read_bytes(), yaml.CSafeLoader)
        for schema in self.spec["components"]["schemas"].values():
            if "properties" in schema:
                schema["additionalProperties"] = False
        self.orders, self.transfers, self.calls, self.violations = [], [], [], []
        # An error code for the next order; with `after`, the order is placed all the same.
        self.next_error = None
        self.app = Starlette(routes=[Route("/rest{path:path}", self.answer, methods=["POST"])])

    def hold_to(self, described, value):
        schema = described["content"]["application/json"]["schema"] | {"components": self.spec["components"]}
        self.violations += [error.message for error in Draft4Validator(schema).iter_errors(value)]

    async def answer(self, request):
        path, body = request.path_params["path"], await request.json()
        operation, name = self.spec["paths"][path]["post"], path.rpartition("/")[2]
        token = request.headers["authorization"].removeprefix("Bearer ")
        self.calls.append((name, token))
        self.hold_to(operation["requestBody"], body)
        try:
            if TOKENS.index(token) < TOKENS.index(NEEDS.get(name, TOKENS[0])):
                raise Rejection(403, 40002)
            status, reply = 200, getattr(self, name)(body)
        except Rejection as rejection:
            status, code = rejection.args
            reply = {"code": 3, "message": "rejected", "description": code}
        self.hold_to(operation["responses"][str(status)], reply)
        return JSONResponse(reply, status)

    def FindInstrument(self, body):
        return {"instruments": [{"ticker": "SBER", "uid": UID, "lot": LOT}]}

    def GetInstrumentBy(self, body):
        share = {"name": "Сбербанк", "ticker": "SBER", "instrumentType": "share", "lot": LOT}
        return {"instrument": share | {"minPriceIncrement": money(Decimal("0.01"))}}

    def GetLastPrices(self, body):
        return {"lastPrices": [{"instrumentUid": UID, "price": money(Decimal("305.5"))}]}

    def GetMaxLots(self, body):
        return {"buyLimits": {"buyMaxLots": str(LOTS_WITHOUT_MARGIN)}, "sellLimits": {"sellMaxLots": "0"}}

    def GetOrderPrice(self, body):
        return {
            "totalOrderAmount": money(
                decimal(body["price"]) * int(body["quantity"]) * LOT + 15, currency="rub"
            )
        }

    def PostOrder(self, body):
        UUID(body["orderId"])
        (status, code, after), self.next_error = self.next_error or (None, None, True), None
        if int(body["quantity"]) > LOTS_WITHOUT_MARGIN and not body["confirmMarginTrade"]:
            raise Rejection(400, 30240)
        if after:
            self.orders.append(body)
        if status:
            raise Rejection(status, code)
        return {"orderId": f"EX-{len(self.orders)}", "executionReportStatus": "EXECUTION_REPORT_STATUS_NEW"}

    def GetOrderState(self, body):
        for number, order in enumerate(self.orders, start=1):
            if (order["orderId"], "ORDER_ID_TYPE_REQUEST") == (body["orderId"], body["orderIdType"]):
                filled = {
                    "executionReportStatus": "EXECUTION_REPORT_STATUS_FILL",
                    "lotsExecuted": order["quantity"],
                }
                return {"orderId": f"EX-{number}"} | filled
        raise Rejection(404, 50005)

    def CurrencyTransfer(self, body):
        self.transfers.append(body)
        return {}
