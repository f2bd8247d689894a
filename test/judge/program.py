"""One generated program: its classes, the random choices that shape it, and its files."""

import random
from collections.abc import Sequence
from typing import TypeVar

from cpp import Block, Member, Method, Record, nest
from owners import ENGINE_SUBSYSTEM, INITIALIZE_COMPONENT, KINDS, REASON, Event

T = TypeVar("T")

# How likely each chance of a mistake is taken, such that about half of the programs fail.
RISK = 0.022
ENGINE_HEADERS = (
    "Engine/Engine.h",
    "Engine/World.h",
    "Misc/ScopeExit.h",
    "UObject/Package.h",
    "UObject/StrongObjectPtr.h",
)


class Program:
    """An owner class, perhaps on an abstract base, with the workers that it runs. A worker is a USCTickableObject."""

    def __init__(self, seed: int, number: int) -> None:
        self.number = number
        self.random = random.Random(f"{seed}/{number}")
        # The mistakes that it may contain. They explain a verdict, but never decide one.
        self.risks: list[str] = []
        self.kind = self.random.choices(KINDS, [kind.weight for kind in KINDS])[0]
        if self.risky("engine subsystem", weight=0.3):
            self.kind = ENGINE_SUBSYSTEM
        prefix = self.kind.family.prefix
        self.owner = Record(f"{prefix}Owner{number}", self.kind.base)
        self.base: Record | None = None
        if self.chance(0.3):
            self.base = Record(f"{prefix}Base{number}", self.kind.base, "Abstract", member_access="protected")
            self.owner.base = self.base.name
        if self.kind.setup == INITIALIZE_COMPONENT:
            self.owner.constructor().body.append("bWantsInitializeComponent = true;")
        self.library = Record(f"ULibrary{number}", "UBlueprintFunctionLibrary")
        # The workers' classes, and the structs that hold them.
        self.parts: list[Record] = []
        # Statements that give the owner its configuration, each from one of the scenario's flags.
        self.configuration: Block = []
        # Calls to its UFUNCTIONs.
        self.calls: list[str] = []
        self._names: dict[str, int] = {}

    def chance(self, probability: float) -> bool:
        return self.random.random() < probability

    def pick(self, options: Sequence[T]) -> T:
        return self.random.choice(options)

    def risky(self, mistake: str, weight: float = 1) -> bool:
        """Whether to make this mistake here."""
        taken = self.chance(RISK * weight)
        if taken:
            self.risks.append(mistake)
        return taken

    def name(self, stem: str) -> str:
        """A name that the program has not used yet."""
        self._names[stem] = self._names.get(stem, 0) + 1
        return stem if self._names[stem] == 1 else f"{stem}{self._names[stem]}"

    @property
    def root(self) -> Record:
        """The class whose members all of the program's code can see."""
        return self.base or self.owner

    def on(self, event: Event, record: Record, block: Block) -> None:
        """Appends to the record's override of an event."""
        override = Method(event.name, [], event.parameters, access=event.access, prefix="virtual", overrides=True)
        override.super_call = f"Super::{event.name}({event.arguments});"
        override.super_last = event != self.kind.setup and self.chance(0.7)
        record.method(override).body += block

    def helper(self, record: Record, method: Method) -> Method:
        method.access = record.member_access
        method.inline = self.chance(0.15)
        return record.method(method)

    def ufunction(self, record: Record, stem: str, body: Block) -> None:
        method = Method(self.name(stem), body, parameter_for(body)[0], access="public")
        method.macro = 'UFUNCTION(BlueprintCallable, Category = "Work")'
        record.method(method)
        self.calls.append(f"{method.name}({'0' if method.parameters else ''});")

    def stable_condition(self) -> str:
        """A condition that differs between scenarios, but holds still during each."""
        value = f"judge::flag({len(self.configuration)})"
        actor = self.kind.family.actor
        if actor and "Authority" not in self._names and self.chance(0.4):
            self.name("Authority")
            self.configuration.append(f"if ({actor}) {actor}->SetRole({value} ? ROLE_Authority : ROLE_None);")
            return f"{actor}->HasAuthority()".removeprefix("this->")
        flag = Member("bool", self.name("bOption"), 'EditAnywhere, Category = "Work"', self.pick(["true", "false"]))
        self.root.members.append(flag)
        self.configuration.append(f"{flag.name} = {value};")
        return flag.name

    def state_flag(self, stem: str) -> str:
        flag = Member("bool", self.name(stem), value="false")
        self.root.members.append(flag)
        return flag.name

    def changing_condition(self) -> str:
        """A condition that is false until a UFUNCTION makes it true."""
        flag = self.state_flag("bDying")
        self.ufunction(self.root, "Die", [f"{flag} = true;"])
        return flag

    def extract(self, record: Record, stem: str, block: Block) -> Block:
        """Moves a block into a new method, and gives the call."""
        parameters, arguments = parameter_for(block)
        return [f"{self.helper(record, Method(self.name(stem), block, parameters)).name}({arguments});"]

    def disguise(self, record: Record, stem: str, block: Block) -> Block:
        """The same work, perhaps behind helpers and lambdas."""
        while block and self.chance(0.35):
            form = self.pick(["helper", "helper", "helper", "helper", "lambda", "named lambda", "scope exit"])
            if form == "helper":
                block = self.extract(record, stem, block)
            elif form == "lambda":
                block = nest("[&]()", block, "();")
            elif form == "named lambda":
                name = self.name("Step")
                block = [*nest(f"const auto {name} = [&]()", block, ";"), f"{name}();"]
            else:
                block = nest("", nest("ON_SCOPE_EXIT", block, ";"))[1:]
        return block

    def _units(self) -> list[tuple[str, list[Record], str]]:
        """Each pair of files: its name, its records, and the header of its base."""
        parts = [*self.parts, self.library] if self.library.methods else self.parts
        units = [(f"Parts{self.number}", parts, "Objects/SCTickableObject.h")]
        if self.base:
            units.append((self.base.name[1:], [self.base], self.kind.header))
        return [*units, (self.owner.name[1:], [self.owner], f"{units[-1][0]}.h" if self.base else self.kind.header)]

    def files(self) -> dict[str, Block]:
        """The sources that the analyzer and the compiler both read."""
        files = {}
        parts = self._units()[0][0]
        for name, records, base_header in self._units():
            needs = "Kismet/BlueprintFunctionLibrary.h" if name == parts else f"{parts}.h"
            headers = ["CoreMinimal.h", base_header, needs, f"{name}.generated.h"]
            declarations = [line for record in records for line in ["", *record.declaration()]]
            files[f"{name}.h"] = ["#pragma once", "", *includes(headers), *declarations]
            definitions = [line for record in records for line in record.definitions()]
            files[f"{name}.cpp"] = [*includes([f"{name}.h", *ENGINE_HEADERS]), *definitions]
        return files

    def glue(self) -> Block:
        """What only the compiler reads: the reflection data, and the owner as the scenarios drive it."""
        subject = f"USubject{self.number}"
        configure = nest("void PostInitProperties() override", ["Super::PostInitProperties();", *self.configuration])
        cases = [f"if (Function == {i}) static_cast<{subject}&>(Owner).{call}" for i, call in enumerate(self.calls)]
        call = nest("static void Call(UObject& Owner, int Function)", cases)
        fields = f"{self.number}, {subject}::StaticClass, {len(self.configuration)}, {len(self.calls)}, {subject}::Call"
        return [
            *(line for _, records, _ in self._units() for record in records for line in record.reflection()),
            *nest(f"struct {subject} : {self.owner.name}", ["GENERATED_BODY()", *configure, *call], ";"),
            f"static const bool bEnrolled{self.number} = judge::enrol({{{fields}}});",
        ]


def includes(headers: Sequence[str]) -> Block:
    return [f'#include "{header}"' for header in headers]


def parameter_for(block: Block) -> tuple[str, str]:
    """The parameter that a method made of this block needs, if any, and its name."""
    for declaration, name in ((REASON, "Reason"), ("int32 Which", "Which")):
        if any(name in line for line in block):
            return declaration, name
    return "", ""
