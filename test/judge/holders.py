"""Where an owner keeps its workers, and the code that stores, visits and drops them."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from dataclasses import dataclass

from cpp import Block, Member, Method, Record, nest, when
from program import Program

POINTERS = {
    "raw": "{}*",
    "object": "TObjectPtr<{}>",
    "weak": "TWeakObjectPtr<{}>",
    "strong": "TStrongObjectPtr<{}>",
}


@dataclass(frozen=True)
class Pointer:
    """An expression that points to a worker."""

    text: str
    smart: bool = False

    @property
    def raw(self) -> str:
        return f"{self.text}.Get()" if self.smart else self.text


Visit = Callable[[Pointer], Block]


@dataclass(frozen=True)
class Keeping:
    """How a holder is declared, and so whether the collector sees it."""

    pointer: str
    member_reflected: bool = False
    in_struct: bool = False
    field_reflected: bool = False
    reported: bool = False
    rooted: bool = False
    static: bool = False
    sound: bool = True


def choose_keeping(program: Program) -> Keeping:
    plain = program.pick(["raw", "object", "object"])
    in_struct = program.chance(0.2)
    if program.risky("no UPROPERTY", weight=2):
        return Keeping(plain, in_struct=in_struct, field_reflected=True, sound=False)
    if program.risky("no UPROPERTY inside the struct"):
        return Keeping(plain, member_reflected=True, in_struct=True, sound=False)
    if program.risky("weak holder"):
        return Keeping("weak", program.chance(0.5), in_struct, field_reflected=True, sound=False)
    if program.risky("static holder", weight=0.5):
        return Keeping("raw", static=True, sound=False)
    if program.chance(0.1):
        return Keeping("strong", in_struct=in_struct)
    if program.chance(0.07):
        return Keeping(plain, reported=True)
    if not program.kind.family.lasts_with_world and program.chance(0.05):
        return Keeping("raw", rooted=True)
    return Keeping(plain, member_reflected=True, in_struct=in_struct, field_reflected=True)


class Holder(ABC):
    """A member that holds workers. Each element is a pointer, or a struct with one in its `Worker` field."""

    def __init__(self, program: Program, home: Record, worker: str, keeping: Keeping, stem: str) -> None:
        self.program, self.home, self.worker, self.keeping = program, home, worker, keeping
        self.name = program.name(stem)
        self.smart = keeping.pointer in ("weak", "strong")
        self.element = POINTERS[keeping.pointer].format(worker)
        # Whether a use must test for null first. A program without a mistake never dereferences null.
        self.may_be_null = keeping.pointer == "weak"
        if keeping.in_struct:
            field = Member(self.element, "Worker", "" if keeping.field_reflected else None, self._null(self.element))
            self.element = program.name(f"FEntry{program.number}_")
            program.parts.append(Record(self.element, members=[field]))
        specifiers = program.pick(["", "", "Transient", 'VisibleAnywhere, Category = "Work"'])
        declared = ("static inline " if keeping.static else "") + self.type()
        reflected = specifiers if keeping.member_reflected else None
        home.members.append(Member(declared, self.name, reflected, self._null(declared)))
        if keeping.reported:
            self._report()

    @abstractmethod
    def type(self) -> str: ...

    @abstractmethod
    def store(self, value: str) -> Block: ...

    @abstractmethod
    def each(self, visit: Visit) -> Block:
        """Visits every worker that it holds."""

    @abstractmethod
    def clear(self) -> Block: ...

    def pointer_in(self, element: str) -> Pointer:
        return Pointer(f"{element}.Worker" if self.keeping.in_struct else element, self.smart)

    def assign(self, element: str, value: str) -> Block:
        place = self.pointer_in(element).text
        return [f"{place}.Reset({value});" if self.keeping.pointer == "strong" else f"{place} = {value};"]

    def test(self, pointer: Pointer) -> str:
        forms = ["{}.IsValid()"] if pointer.smart else ["{}", "{}", "IsValid({})", "{} != nullptr"]
        return self.program.pick(forms).format(pointer.text)

    def use(self, pointer: Pointer, visit: Visit) -> Block:
        """Visits one worker, perhaps through an alias, and behind a null test if it needs one."""
        guarded = self.may_be_null or self.program.chance(0.3)
        if self.program.chance(0.8):
            return when(self.test(pointer), visit(pointer)) if guarded else visit(pointer)
        alias = Pointer(self.program.name("Alias"))
        value = self.program.pick([pointer.raw, pointer.raw, f"Cast<{self.worker}>({pointer.raw})"])
        declaration = f"{self.worker}* {alias.text} = {value}"
        return when(declaration, visit(alias)) if guarded else [f"{declaration};", *visit(alias)]

    @staticmethod
    def _null(declared: str) -> str:
        return "nullptr" if declared.endswith("*") else ""

    def _report(self) -> None:
        this = f"{self.home.name}* This = CastChecked<{self.home.name}>(InThis);"
        hook = Method("AddReferencedObjects", [this], "UObject* InThis, FReferenceCollector& Collector")
        hook.access, hook.prefix = "public", "static"
        hook.super_call = "Super::AddReferencedObjects(InThis, Collector);"
        plural = "" if isinstance(self, Single) else "s"
        self.home.method(hook).body.append(f"Collector.AddReferencedObject{plural}(This->{self.name});")


class Single(Holder):
    # A second member that points to the same worker and does not keep it.
    view: Pointer | None = None

    def type(self) -> str:
        return self.element

    def add_view(self) -> None:
        kind = self.program.pick(["raw", "weak"])
        self.view = Pointer(self.program.name("View"), smart=kind == "weak")
        declared = POINTERS[kind].format(self.worker)
        self.home.members.append(Member(declared, self.view.text, value=self._null(declared)))

    @property
    def pointer(self) -> Pointer:
        return self.pointer_in(self.name)

    def store(self, value: str) -> Block:
        return self.assign(self.name, value) + ([f"{self.view.text} = {self.pointer.raw};"] if self.view else [])

    def each(self, visit: Visit) -> Block:
        if self.view and self.program.chance(0.5):
            return self.use(self.view, visit)
        if self.program.chance(0.85):
            return self.use(self.pointer, visit)
        getter = Method(f"Get{self.name}", [f"return {self.pointer.raw};"], result=f"{self.worker}*", const=True)
        return self.use(Pointer(f"{self.program.helper(self.home, getter).name}()"), visit)

    def clear(self) -> Block:
        cleared = f"{self.pointer.text}.Reset();" if self.smart else f"{self.pointer.text} = nullptr;"
        if self.keeping.in_struct and self.program.chance(0.3):
            cleared = f"{self.name} = {self.element}();"
        return [cleared] + ([f"{self.view.text} = nullptr;"] if self.view else [])


class Container(Holder):
    @abstractmethod
    def add(self, element: str) -> Block: ...

    @abstractmethod
    def remove_one(self, visit: Visit) -> Block:
        """Removes a worker, if there is one, and visits it before or after. May use the parameter `Which`."""

    def store(self, value: str) -> Block:
        if not self.keeping.in_struct:
            return self.add(f"{self.element}({value})" if self.keeping.pointer == "strong" else value)
        entry = self.program.name("Entry")
        return [f"{self.element} {entry};", *self.assign(entry, value), *self.add(entry)]

    def each(self, visit: Visit) -> Block:
        item = self.program.name("Item")
        forms = ["auto&", "const auto&", f"{self.element} const&"]
        if not self.smart and not self.keeping.in_struct:
            forms += [f"{self.worker}*"] * 2
        return nest(f"for ({self.program.pick(forms)} {item} : {self.name})", self.use(self.pointer_in(item), visit))

    def clear(self) -> Block:
        return [f"{self.name}.{self.program.pick(['Empty', 'Reset'])}();"]


class Array(Container):
    def type(self) -> str:
        return f"TArray<{self.element}>"

    def add(self, element: str) -> Block:
        return [f"{self.name}.{self.program.pick(['Add', 'Add', 'Emplace', 'Push'])}({element});"]

    def each(self, visit: Visit) -> Block:
        return super().each(visit) if self.program.chance(0.7) else self.each_from(0, visit)

    def each_from(self, first: int, visit: Visit) -> Block:
        index = self.program.name("Index")
        upwards = f"int32 {index} = {first}; {index} < {self.name}.Num(); ++{index}"
        downwards = f"int32 {index} = {self.name}.Num() - 1; {index} >= {first}; --{index}"
        return nest(f"for ({self.program.pick([upwards, downwards])})", self.at(index, visit))

    def at(self, index: str, visit: Visit) -> Block:
        return self.use(self.pointer_in(f"{self.name}[{index}]"), visit)

    def pop(self, visit: Visit) -> Block:
        popped = self.program.name("Popped")
        return [f"{self.element} {popped} = {self.name}.Pop();", *self.use(self.pointer_in(popped), visit)]

    def remove_one(self, visit: Visit) -> Block:
        if self.program.chance(0.3):
            return when(f"{self.name}.Num() > 0", self.pop(visit))
        removal = f"{self.name}.{self.program.pick(['RemoveAt', 'RemoveAtSwap'])}(Which);"
        return when(f"{self.name}.IsValidIndex(Which)", [*self.at("Which", visit), removal])


class Set(Container):
    def type(self) -> str:
        return f"TSet<{self.element}>"

    def add(self, element: str) -> Block:
        return [f"{self.name}.Add({element});"]

    def remove_one(self, visit: Visit) -> Block:
        item = self.program.name("Item")
        body = [*self.use(self.pointer_in(item), visit), f"{self.name}.Remove({item});", "break;"]
        return nest(f"for ({self.element} {item} : {self.name})", body)


class Map(Container):
    def __init__(self, program: Program, home: Record, worker: str, keeping: Keeping, stem: str) -> None:
        super().__init__(program, home, worker, keeping, stem)
        self.next_key = program.name("NextKey")
        home.members.append(Member("int32", self.next_key, value="0"))

    def type(self) -> str:
        return f"TMap<int32, {self.element}>"

    def add(self, element: str) -> Block:
        return [f"{self.name}.Add({self.next_key}++, {element});"]

    def each(self, visit: Visit) -> Block:
        pair = self.program.name("Pair")
        if self.program.chance(0.8):
            return nest(f"for (auto& {pair} : {self.name})", self.use(self.pointer_in(f"{pair}.Value"), visit))
        head = f"for (auto {pair} = {self.name}.CreateIterator(); {pair}; ++{pair})"
        return nest(head, self.use(self.pointer_in(f"{pair}.Value()"), visit))

    def remove_one(self, visit: Visit) -> Block:
        found = self.program.name("Found")
        if self.program.chance(0.3):
            removal = f"{self.name}.RemoveAndCopyValue(Which, {found})"
            return [f"{self.element} {found}{{}};", *when(removal, self.use(self.pointer_in(found), visit))]
        body = [*self.use(self.pointer_in(f"(*{found})"), visit), f"{self.name}.Remove(Which);"]
        return when(f"{self.element}* {found} = {self.name}.Find(Which)", body)


def choose_holder(program: Program, home: Record, worker: str) -> Holder:
    keeping = choose_keeping(program)
    if program.chance(0.62):
        single = Single(program, home, worker, keeping, "Worker")
        if keeping.sound and program.chance(0.12):
            single.add_view()
        return single
    # A struct has no `==`, which a set needs.
    shapes: list[type[Container]] = [Array, Array, Array, Map, Map] + ([] if keeping.in_struct else [Set])
    return program.pick(shapes)(program, home, worker, keeping, "Workers")
