"""The installation that each stored database belongs to. Changing it would void their signatures."""

from pathlib import Path

HERE = Path(__file__).parent
PASSWORD = "a stored test password"
CONNECTORS = {
    "till": {
        "kind": "python",
        "class": "till:Till",
        "path": str(HERE),
        "tools": {"pay": {"level": "operate"}},
    }
}
POLICY = """
grants: [{to: employee, connectors: [till], level: operate}]
limits: [{tools: ["till.*"], per: user, window: 24h, amount: 10000}]
"""
DOCUMENT = "Суточные в командировке по России составляют 700 рублей."
NOTE = "Я работаю в отделе закупок."
PAID = 'Оплати первый счёт.\n/call till_pay {"payee": "Ромашка", "amount": "100.00"}'
PARKED = 'Оплати второй счёт.\n/call till_pay {"payee": "Лютик", "amount": "250.00"}'
