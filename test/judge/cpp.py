"""Unreal classes as data, and their text as a user would write it."""

from dataclasses import dataclass, field

Block = list[str]


def nest(head: str, body: Block, tail: str = "") -> Block:
    return [head, "{", *("\t" + line if line else line for line in body), "}" + tail]


def when(condition: str, body: Block) -> Block:
    return nest(f"if ({condition})", body)


@dataclass
class Member:
    type: str
    name: str
    # The specifiers of its UPROPERTY, or None if it has none.
    specifiers: str | None = None
    value: str = ""

    def declaration(self) -> Block:
        line = f"{self.type} {self.name}{' = ' + self.value if self.value else ''};"
        return [line] if self.specifiers is None else [f"UPROPERTY({self.specifiers})", line]


@dataclass
class Method:
    name: str
    body: Block
    parameters: str = ""
    result: str = "void"
    access: str = "private"
    prefix: str = ""
    const: bool = False
    overrides: bool = False
    macro: str = ""
    inline: bool = False
    # The call to the parent's version, which goes first, or last if `super_last` and no return could skip it.
    super_call: str = ""
    super_last: bool = False

    def signature(self, scope: str = "") -> str:
        return f"{self.result} {scope}{self.name}({self.parameters}){' const' if self.const else ''}".strip()

    def statements(self) -> Block:
        call = [self.super_call] if self.super_call else []
        returns = any(line.strip() == "return;" for line in self.body)
        return self.body + call if self.super_last and not returns else call + self.body

    def declaration(self) -> Block:
        head = f"{self.prefix} {self.signature()}{' override' if self.overrides else ''}".strip()
        return ([self.macro] if self.macro else []) + (nest(head, self.statements()) if self.inline else [head + ";"])


@dataclass
class Record:
    """A UCLASS or, if it has no base, a USTRUCT."""

    name: str
    base: str = ""
    specifiers: str = ""
    member_access: str = "private"
    members: list[Member] = field(default_factory=list)
    methods: list[Method] = field(default_factory=list)

    def method(self, wanted: Method) -> Method:
        """The method of that name, which is `wanted` if there was none."""
        for method in self.methods:
            if method.name == wanted.name:
                return method
        self.methods.append(wanted)
        return wanted

    def constructor(self) -> Method:
        return self.method(Method(self.name, [], result="", access="public"))

    def declaration(self) -> Block:
        if not self.base:
            fields = [line for member in self.members for line in member.declaration()]
            return ["USTRUCT()", *nest(f"struct {self.name}", ["GENERATED_BODY()", "", *fields], ";")]
        lines = [f"UCLASS({self.specifiers})", f"class GAME_API {self.name} : public {self.base}", "{"]
        lines.append("\tGENERATED_BODY()")
        for access in ("public", "protected", "private"):
            section = [line for method in self.methods if method.access == access for line in method.declaration()]
            if access == self.member_access:
                section += [line for member in self.members for line in member.declaration()]
            if section:
                lines += ["", f"{access}:", *("\t" + line for line in section)]
        return [*lines, "};"]

    def definitions(self) -> Block:
        outside = (method for method in self.methods if not method.inline)
        return [line for each in outside for line in ["", *nest(each.signature(f"{self.name}::"), each.statements())]]

    def reflection(self) -> Block:
        """What Unreal Header Tool would learn from the declaration, in the engine model's form."""
        properties = [f"&{self.name}::{member.name}" for member in self.members if member.specifiers is not None]
        return [f"MODEL_PROPERTIES({self.name}, {', '.join(properties)});"] if properties else []
