import pytest

from akcept_security.errors import SetupError
from akcept_security.gate.contract import Refusal
from tests.graphs.connectors.systems import connected

PACKAGE = '''
from akcept_graphs.connectors.system import Amount, Command, Form, Query, System
from akcept_security.errors import Text
from akcept_security.gate.contract import Receipt
from akcept_security.settings import Section, SettingsPath

class Raise(Form):
    by: Amount
    agreed: bool = True

class Salary(Query):
    """The salary on file."""
    name, form = "salary", Form
    def __init__(self, file):
        self.file = file
    async def read(self, form, caller):
        return {"salary": self.file.read_text(), "of": caller.requester.name}

class RaiseSalary(Command):
    name, form = "raise", Raise
    async def execute(self, form, key, caller):
        return Receipt(Text("Готово", "Done"), repr(form.by))

class Careless(RaiseSalary):
    name, consents = "careless", {"agreed": Text("Да", "Yes")}

class Payroll(System):
    class Options(Section):
        file: SettingsPath
    def actions(self):
        return [Salary(self.options.file), RaiseSalary(self.link), Careless(self.link)]
'''


@pytest.fixture(scope="module")
def payroll(tmp_path_factory):
    folder = tmp_path_factory.mktemp("package")
    (folder / "customers_payroll.py").write_text(PACKAGE, encoding="utf-8")
    (folder / "salary.txt").write_text("100")
    settings = {
        "kind": "python",
        "class": "customers_payroll:Payroll",
        "path": ".",
        "options": {"file": "salary.txt"},
    }
    return lambda **changes: connected(settings | changes, folder)


async def test_a_class_in_the_customers_folder_gives_the_listed_tools_with_typed_arguments(payroll):
    listed = {"salary": {"level": "read"}, "raise": {"level": "operate", "amount": "by", "currency": "USD"}}
    async with payroll(tools=listed | {"careless": {"level": "operate"}}) as tools:
        assert await tools.read("salary") == {"salary": "100", "of": "employee"}
        tool = await tools.tool("raise")
        assert (tool.amount_field, tool.currency, tool.can_look_up) == ("by", "USD", False)
        assert (await tools.execute("raise", {"by": 0.1})).reference == "Decimal('0.10')"
        with pytest.raises(Refusal, match="invalid_arguments"):
            await tools.canonical("raise", {"by": "-5"})
        assert "`bool = False`" in tools.connector.faults["careless"]


async def test_a_sensitive_read_can_be_made_to_need_signatures(payroll):
    async with payroll(tools={"salary": {"level": "operate"}}) as tools:
        assert (await tools.execute("salary", {})).data["result"]["salary"] == "100"


@pytest.mark.parametrize(
    ("changes", "said"),
    [
        ({"tools": {"raise": {"level": "read"}}}, "tools.raise: it changes something"),
        ({"tools": {"salery": {"level": "read"}}}, "did you mean salary"),
        ({"options": {}}, "options: file: Field required"),
        ({"class": "customers_payroll:Payrol"}, "class: cannot import customers_payroll:Payrol"),
        ({"class": "customers_payroll:Salary"}, "must subclass System"),
    ],
)
async def test_a_wrong_setting_is_named(payroll, changes, said):
    with pytest.raises(SetupError, match=said):
        async with payroll(**changes):
            pass
