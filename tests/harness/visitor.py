"""A browser with no scripts: it opens pages and presses buttons, and checks the safety of each page."""

import httpx
from selectolax.lexbor import LexborHTMLParser


class Visitor:
    """In English. `status`, `path` and `text` describe the page that is open."""

    def __init__(self, server, user=None, **cookies):
        self.user, self.url, self._http = user, server.url, server.http
        self.cookies = {"akcept_language": "en"} | cookies | ({"akcept_session": user.token} if user else {})
        self.path = "/"

    async def send(self, method, path, *, headers=None, **options):
        cookies = "; ".join(f"{name}={value}" for name, value in self.cookies.items())
        headers = {"Accept": "text/html", "Cookie": cookies, "Referer": self.url + self.path} | (
            headers or {}
        )
        reply = await self._http.request(method, path, headers=headers, **options)
        # The client is shared, and must not pass one visitor's session on to another.
        self._http.cookies.clear()
        for line in reply.headers.get_list("set-cookie"):
            name, _, value = line.partition(";")[0].partition("=")
            self.cookies[name] = value.strip('"')
        return reply

    async def open(self, path, method="GET", **options):
        reply = await self.send(method, path, **options)
        if reply.is_redirect:
            return await self.open(reply.headers["location"])
        self.status, self.path, self.page = reply.status_code, path, LexborHTMLParser(reply.text)
        assert self.status < 500, reply.text
        _check_safety(reply, self.page)
        self.text = _text(self.page.css_first("main"))
        return self

    def all(self, selector):
        return [_text(node) for node in self.page.css(selector)]

    def value(self, selector, attribute="value"):
        return self.page.css_first(selector).attributes[attribute]

    async def follow(self, label):
        link = next(link for link in self.page.css("a") if _text(link) == label)
        return await self.open(str(httpx.URL(self.path).join(link.attributes["href"])))

    async def press(self, label, typed=None, /, *, near="", **fields):
        """Send the form of the button with this label, as a browser would. `near` is a text in its row."""
        buttons = [
            button
            for button in self.page.css("button:not([type=button]):not([popovertarget])")
            if label in (_text(button), button.attributes.get("aria-label"))
            and (not near or near in _text(_above(button, "tr")))
        ]
        assert buttons, f"no button {label!r} among {self.all('button')}"
        button = buttons[0].attributes
        form = self.page.css_first(f"#{button['form']}") if "form" in button else _above(buttons[0], "form")
        controls = form.css("input, textarea, select") + self.page.css(f"input[form='{form.id}']")
        typed = (typed or {}) | fields
        assert typed.keys() <= {control.attributes.get("name") for control in controls}
        data = filled_in(controls) | typed | ({button["name"]: button["value"]} if "name" in button else {})
        return await self.open(form.attributes["action"], "POST", data=data)


def _text(node):
    return " ".join(node.text().split())


def _above(node, tag):
    while node.tag != tag:
        node = node.parent
    return node


def filled_in(controls):
    data = {}
    for control in controls:
        given = control.attributes
        if control.tag == "textarea":
            data[given["name"]] = control.text()
        elif control.tag == "select":
            option = control.css_first("option[selected]") or control.css_first("option")
            data[given["name"]] = option.attributes["value"] or ""
        elif given.get("type") not in ("checkbox", "radio", "file"):
            data[given["name"]] = given.get("value") or ""
        elif "checked" in given:
            data.setdefault(given["name"], []).append(given["value"])
    return data


def _check_safety(reply, page):
    policy = reply.headers["content-security-policy"]
    assert policy.startswith("default-src 'none';")
    assert "frame-ancestors 'none'" in policy
    assert not any(word in policy for word in ("unsafe", "*", "data:", "http"))
    assert reply.headers["cache-control"] == "no-store"
    assert not page.css("script:not([src]), style, [style], iframe, object, embed, base")
    assert not [name for node in page.css("*") for name in node.attributes if name.startswith("on")]
    for node in page.css("[src], link[href], form[action]"):
        address = next(filter(None, map(node.attributes.get, ("src", "href", "action"))))
        assert address.startswith("/"), address
        assert not address.startswith("//"), address
