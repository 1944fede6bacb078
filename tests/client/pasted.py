"""A link as it comes out of a message or a web page."""


def pasted(link):
    wrappings = "{}.", "({}),", "[{}]", "“{}”", "«{}»!", " <{}>\n", "{}%E2%80%9D", "`{}`"
    return [*(each.format(link) for each in wrappings), link.replace("&", "&amp;")]
