"""A class of worker, and the many ways to write its creation, its start and its stop."""

from cpp import Block, Member, Method, Record, when
from holders import Pointer
from program import Program

WORLDLESS_OUTERS = ("", "GetTransientPackage()", "GEngine", "GetClass()->GetDefaultObject()")


class Worker:
    def __init__(self, program: Program, home: Record, kept: bool = True) -> None:
        """A worker that is not `kept` lives within one call, too briefly for a mistake with a child to show."""
        self.program, self.home = program, home
        self.rooted = False
        self.record = Record(program.name(f"UWorker{program.number}_"), "USCTickableObject")
        self.name = self.record.name
        self.record.members.append(Member("float", "Elapsed", value="0.f"))
        program.parts.append(self.record)
        tick = ["Elapsed += DeltaTime;"]
        if program.chance(0.1):
            # It lasts two frames, so that the scenarios see it running after the first.
            tick += when("Elapsed >= 2.f", ["Shutdown();"])
        self._event("ReceiveTick", "float DeltaTime", tick)
        if program.risky("Shutdown in the Shutdown event", weight=0.4):
            again = program.pick([["Shutdown();"], when("IsInitialized()", ["Shutdown();"])])
            self._event("ReceiveShutdown", "", again)
        elif kept and program.chance(0.08):
            self._own_a_child()

    def _own_a_child(self) -> None:
        program = self.program
        child = Record(program.name(f"UChild{program.number}_"), "USCTickableObject")
        program.parts.insert(0, child)
        specifiers = None if program.risky("child without UPROPERTY", weight=5) else ""
        self.record.members.append(Member(f"TObjectPtr<{child.name}>", "Child", specifiers))
        self._event("ReceiveInitialize", "", [f"Child = NewObject<{child.name}>(this);", "Child->Initialize();"])
        # Under an owner that lasts with the world the omission would never show, though it is a fault of this class.
        if program.kind.family.lasts_with_world or not program.risky("child never shut down", weight=8):
            forget = ["Child = nullptr;"] if program.pick([False, True]) else []
            self._event("ReceiveShutdown", "", ["Child->Shutdown();", *forget])

    def _event(self, name: str, parameters: str, body: Block) -> None:
        event = Method(f"{name}_Implementation", body, parameters, access="protected", prefix="virtual", overrides=True)
        self.record.method(event)

    def new(self, started: bool = False) -> str:
        """An expression that gives a new worker, directly or through a factory."""
        program = self.program
        outer = program.pick(program.kind.family.outers)
        if program.risky("worldless outer"):
            outer = program.pick(WORLDLESS_OUTERS)
        if not started and not self.rooted and program.chance(0.8):
            return self._new_object(outer)
        in_library = bool(outer) and program.chance(0.4)
        body = [f"{self.name}* Made = {self._new_object('Outer' if in_library else outer)};"]
        body += ["Made->AddToRoot();"] if self.rooted else []
        body += ["Made->Initialize();"] if started else []
        factory = Method(program.name("Make"), [*body, "return Made;"], result=f"{self.name}*")
        if not in_library:
            return f"{program.helper(self.home, factory).name}()"
        factory.parameters = "UObject* Outer"
        return f"{self._in_library(factory)}({outer})"

    def _new_object(self, outer: str) -> str:
        if outer and self.program.chance(0.15):
            return f"NewObject<{self.name}>({outer}, {self.name}::StaticClass())"
        return f"NewObject<{self.name}>({outer})"

    def _in_library(self, function: Method) -> str:
        function.access, function.prefix = "public", "static"
        return f"{self.program.library.name}::{self.program.library.method(function).name}"

    def _call(self, pointer: Pointer, method: str, stem: str) -> Block:
        """Calls a method: directly, through the worker's own wrapper, or through a function that takes the worker."""
        program = self.program
        form = program.pick(["direct"] * 7 + ["wrapper", "helper", "library"])
        if form == "direct":
            return [f"{pointer.text}->{method}();"]
        if form == "wrapper":
            self.record.method(Method(stem, [f"{method}();"], access="public", inline=program.chance(0.5)))
            return [f"{pointer.text}->{stem}();"]
        body = [f"Target->{method}();"]
        parameter = f"{program.pick([self.name, 'USCTickableObject'])}* Target"
        function = Method(program.name(f"{stem}One"), program.pick([body, when("Target", body)]), parameter)
        name = self._in_library(function) if form == "library" else program.helper(self.home, function).name
        return [f"{name}({pointer.raw});"]

    def start(self, pointer: Pointer) -> Block:
        interval = [f"{pointer.text}->SetTickInterval(0.5f);"] if self.program.chance(0.15) else []
        return interval + self._call(pointer, "Initialize", "Launch")

    def resume(self, pointer: Pointer) -> Block:
        return when(f"!{pointer.text}->IsInitialized()", self.start(pointer))

    def stop(self, pointer: Pointer) -> Block:
        stop = self._call(pointer, "Shutdown", "Halt")
        return when(f"{pointer.text}->IsInitialized()", stop) if self.program.chance(0.15) else stop

    def let_go(self, pointer: Pointer) -> Block:
        """What should come before the worker leaves its holder."""
        unroot = [f"{pointer.text}->RemoveFromRoot();"] if self.rooted else []
        if self.program.risky("no Shutdown", weight=3):
            return unroot
        if self.program.risky("DisableTick for Shutdown"):
            return [f"{pointer.text}->DisableTick();", *unroot]
        if self.program.risky("inverted IsInitialized", weight=0.5):
            return when(f"!{pointer.text}->IsInitialized()", self.stop(pointer)) + unroot
        return self.stop(pointer) + unroot
