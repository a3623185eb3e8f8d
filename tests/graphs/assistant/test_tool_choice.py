import pytest
from langchain_core.messages import AIMessage, HumanMessage

from akcept_graphs.assistant.tool_choice import ToolIndex
from akcept_security.errors import Text
from akcept_security.gate.argument_schema import ArgumentSchema
from akcept_security.gate.catalogue import GatedTool, model_name
from akcept_security.gate.contract import Tool
from akcept_security.identity.actor import Level


def gated(connector, tool):
    name = f"{connector}.{tool.name}"
    return GatedTool(name, model_name(name), tool, connector, "", "", ArgumentSchema(tool))


def described(name, description, *examples):
    connector, short = name.split(".")
    return gated(
        connector, Tool(short, Level.READ, description, {}, examples=[Text(each, "") for each in examples])
    )


INDEX = ToolIndex(
    [
        *(described(f"reports.report{number}", "Отчёт за период") for number in range(20)),
        described("hr.vacationBalance", "Остаток дней отпуска сотрудника"),
        described("hr.businessTrips", "Список командировок"),
        described("erp.createInvoice", "Счёт на оплату покупателю"),
        described("broker.getQuote", "Котировка бумаги"),
        described("broker.placeOrder", "Биржевая заявка", "Купи 10 лотов Сбера"),
    ]
)


def chosen(*messages, limit=2):
    return [tool.name for tool in INDEX.choose(messages, limit)]


@pytest.mark.parametrize(
    ("request_text", "tool"),
    [
        ("Сколько у меня осталось ОТПУСКОВ?", "hr.vacationBalance"),
        ("оформи командировку", "hr.businessTrips"),
        ("Выставь счета покупателям", "erp.createInvoice"),
        ("Create two invoices", "erp.createInvoice"),
    ],
)
def test_a_tool_is_found_by_any_form_of_its_words(request_text, tool):
    assert chosen(HumanMessage(request_text), limit=1) == [tool]


def test_an_example_finds_a_tool_and_spare_places_go_to_its_neighbours():
    assert chosen(HumanMessage("купить Газпром")) == ["broker.getQuote", "broker.placeOrder"]


def test_a_short_answer_keeps_the_subject_and_a_tool_in_use_stays_offered():
    call = AIMessage("", tool_calls=[{"name": "reports_report19", "args": {}, "id": "1"}])
    assert chosen(HumanMessage("Мой отпуск"), call, HumanMessage("да")) == [
        "reports.report19",
        "hr.vacationBalance",
    ]


def test_tools_that_fit_are_all_offered():
    assert len(chosen(HumanMessage("отпуск"), limit=25)) == 25
