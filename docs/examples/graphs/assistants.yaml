assistants:
  analyst:
    title: Аналитик
    description: Готовит обзор портфеля по шагам
    to: [employee]
    tools: ["broker.*"]
    prompt: Цифры приводи таблицей.
    long_tasks: true
    subagents:
      reader: {description: Собирает котировки и позиции, tools: ["broker.get*"]}
      trader: {description: Готовит заявки}
  agent: {graph: "buying_agent:graph", path: .}
  basket: {title: Корзина, graph: "basket:graph", path: ., shows: [report]}
  one-order: {graph: "one_order:graph", path: .}
