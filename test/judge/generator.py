"""Writes the life of each worker into its owner: setup, play and teardown, right and wrong."""

from dataclasses import replace

from cpp import Block, Method, Record, nest, when
from holders import Array, Container, Pointer, Single, choose_holder
from owners import ACTOR, BEGIN_DESTROY, BEGIN_PLAY, DESTROYED, END_PLAY, ON_CONSTRUCTION, TICK, Event
from program import Program, parameter_for
from workers import Worker

# The reasons after which no world cleanup follows, and the rest.
LASTING_REASONS = ["Destroyed", "RemovedFromWorld"]
FINAL_REASONS = ["LevelTransition", "EndPlayInEditor", "Quit"]
STOPPING_ACTIONS = {"drop", "pause", "remove"}


def generate(seed: int, number: int) -> Program:
    program = Program(seed, number)
    for _ in range(program.pick([1, 1, 1, 2])):
        Life(program).write()
    if program.chance(0.08):
        write_local_worker(program)
    return program


def write_local_worker(program: Program) -> None:
    worker, local = Worker(program, program.owner, kept=False), Pointer("Local")
    body = [f"{worker.name}* Local = {worker.new()};", *worker.start(local)]
    if not program.risky("only a local", weight=10):
        body += worker.stop(local)
    program.ufunction(program.owner, "RunOnce", body)


class Life:
    """One holder, and everything that its owner does with it."""

    def __init__(self, program: Program) -> None:
        self.program = program
        self.home = program.pick([program.root, program.owner])
        self.worker = Worker(program, self.home)
        self.holder = choose_holder(program, self.home, self.worker.name)
        keeping = self.holder.keeping
        self.worker.rooted = keeping.rooted
        single = isinstance(self.holder, Single)
        can_be_subobject = single and program.kind.family.actor and keeping.pointer != "strong" and not keeping.rooted
        self.origin = program.pick(["setup"] * 7 + ["play"] + (["subobject"] * 2 if can_be_subobject else []))
        self.actions = self._choose_actions()
        # "ensure" fills an empty holder. If none could be empty, its code would be dead, and its mistakes with it.
        needs_vacancy = "ensure" in self.actions and not {"drop", "move"} & set(self.actions)
        conditional = self.origin != "play" and (needs_vacancy or program.chance(0.22))
        self.condition = program.stable_condition() if conditional else ""
        # A second holder, to which the "move" action hands the worker.
        self.spare: Single | None = None
        self.must_clear = keeping.rooted
        if single and (conditional or self.origin == "play" or {"drop", "move"} & set(self.actions)):
            self.holder.may_be_null = True

    def _choose_actions(self) -> list[str]:
        single = isinstance(self.holder, Single)
        options = ["restart", "pause", "resume"]
        if self.origin != "subobject":
            options += ["drop", "drop"] + (
                ["replace", "replace", "ensure", "move"] if single else ["add", "remove"] * 2
            )
        actions = [self.program.pick(options) for _ in range(self.program.pick([0, 0, 1, 1, 2]))]
        if self.origin == "play":
            actions[:1] = [self.program.pick(["replace", "ensure"]) if single else "add"]
        return list(dict.fromkeys(actions))

    def write(self) -> None:
        program, kind = self.program, self.program.kind
        for action in self.actions:
            body = program.disguise(self.home, "Work", self._action(action))
            if action in ("replace", "ensure") and kind.family == ACTOR and program.chance(0.2):
                program.owner.constructor().body.append("PrimaryActorTick.bCanEverTick = true;")
                program.on(TICK, self.home, body)
            else:
                program.ufunction(self.home, action.title(), body)
        setup, teardown = self._setup(), self._teardown()
        if setup:
            setup, teardown = self._correlate(setup, teardown)
            self._place(kind.setup, "SetUp", setup)
        self._place_teardown(teardown)

    def _create(self) -> Block:
        """Makes one worker, stores it and starts it, in any order."""
        worker, holder = self.worker, self.holder
        form = self.program.pick(["local", "local", "factory"] + (["member"] * 3 if isinstance(holder, Single) else []))
        if form == "factory":
            return holder.store(worker.new(started=True))
        if form == "member" and isinstance(holder, Single):
            return holder.store(worker.new()) + worker.start(holder.pointer)
        local = Pointer(self.program.name("Fresh"))
        steps = [holder.store(local.text), worker.start(local)]
        self.program.random.shuffle(steps)
        return [f"{worker.name}* {local.text} = {worker.new()};", *steps[0], *steps[1]]

    def _twice(self, block: Block) -> Block:
        index = self.program.name("Count")
        return nest(f"for (int32 {index} = 0; {index} < 2; ++{index})", block)

    def _setup(self) -> Block:
        program, holder, worker = self.program, self.holder, self.worker
        if self.origin == "play":
            return []
        if self.origin == "subobject":
            constructor = self.home.constructor()
            constructor.body += holder.store(f'CreateDefaultSubobject<{worker.name}>(TEXT("{holder.name}"))')
            if program.risky("Initialize in the constructor", weight=8):
                constructor.body += program.disguise(self.home, "Prepare", holder.each(worker.start))
                return []
            setup = holder.each(worker.start)
        elif holder.keeping.sound and program.risky("no Initialize"):
            return holder.store(worker.new()) if isinstance(holder, Single) else self._twice(holder.store(worker.new()))
        elif isinstance(holder, Single):
            setup = self._setup_single(holder)
        elif program.chance(0.3):
            setup = self._twice(holder.store(worker.new())) + holder.each(worker.start)
        else:
            setup = self._twice(self._create()) if program.chance(0.7) else self._create() + self._create()
        if program.risky("second Initialize"):
            return setup + program.disguise(self.home, "Again", holder.each(worker.start))
        if program.chance(0.06):
            return setup + program.pick([holder.each(worker.resume), self._restart()])
        return setup

    def _setup_single(self, holder: Single) -> Block:
        program = self.program
        if program.risky("creation in a loop"):
            return self._twice(self._create())
        if program.chance(0.8):
            return self._create()
        missing = f"!{holder.pointer.raw}"
        if program.chance(0.5):
            return when(missing, holder.store(self.worker.new())) + self.worker.start(holder.pointer)
        self.must_clear |= not (program.kind.setup == BEGIN_PLAY and program.risky("starts only a new one", weight=15))
        return when(missing, self._create())

    def _restart(self) -> Block:
        return self.holder.each(lambda pointer: self.worker.stop(pointer) + self.worker.start(pointer))

    def _drop(self) -> Block:
        """Shuts down what the holder has, and empties it."""
        program, holder, let_go = self.program, self.holder, self.worker.let_go
        if program.risky("cleared before Shutdown"):
            holder.may_be_null = True
            return holder.clear() + holder.each(let_go)
        if isinstance(holder, Single) and program.chance(0.2):
            return self._after_saving(holder, holder.clear())
        if isinstance(holder, Array) and program.chance(0.15):
            return nest(f"while ({holder.name}.Num() > 0)", holder.pop(let_go))
        return self._let_go_of_all() + holder.clear()

    def _after_saving(self, holder: Single, overwrite: Block) -> Block:
        old = Pointer(self.program.name("Old"))
        saved = f"{self.worker.name}* {old.text} = {holder.pointer.raw};"
        return [saved, *overwrite, *when(old.text, self.worker.let_go(old))]

    def _let_go_of_all(self) -> Block:
        program, holder, let_go = self.program, self.holder, self.worker.let_go
        if isinstance(holder, Container) and program.risky("loop stops early"):
            return holder.each(lambda pointer: [*let_go(pointer), "break;"])
        if isinstance(holder, Array) and program.risky("loop skips the first"):
            return holder.each_from(1, let_go)
        if isinstance(holder, Array) and program.risky("only the first"):
            return when(f"{holder.name}.Num() > 0", holder.at("0", let_go))
        return holder.each(let_go)

    def _action(self, action: str) -> Block:
        """The body of a function that runs during play, any number of times."""
        holder, worker = self.holder, self.worker
        if action == "remove" and isinstance(holder, Container):
            return holder.remove_one(worker.let_go)
        if action in ("replace", "ensure", "move") and isinstance(holder, Single):
            return {"replace": self._replace, "ensure": self._ensure, "move": self._move}[action](holder)
        if action in ("pause", "resume"):
            return holder.each(worker.stop if action == "pause" else worker.resume)
        return {"restart": self._restart, "drop": self._drop, "add": self._create}[action]()

    def _replace(self, holder: Single) -> Block:
        if self.program.risky("overwritten", weight=8):
            return self._create()
        if self.program.chance(0.25):
            return self._after_saving(holder, self._create())
        return self.program.disguise(self.home, "Release", holder.each(self.worker.let_go)) + self._create()

    def _ensure(self, holder: Single) -> Block:
        if self.program.chance(0.5):
            return when(f"!{holder.pointer.raw}", self._create())
        return self.program.extract(
            self.home, "Provide", when(holder.test(holder.pointer), ["return;"]) + self._create()
        )

    def _move(self, holder: Single) -> Block:
        self.spare = Single(self.program, self.home, self.worker.name, holder.keeping, "Spare")
        self.spare.may_be_null = True
        return self.spare.each(self.worker.let_go) + self.spare.store(holder.pointer.raw) + holder.clear()

    def _teardown(self) -> Block:
        clears = self.must_clear or (self.origin != "subobject" and self.program.chance(0.6))
        teardown = self._drop() if clears else self._let_go_of_all()
        return teardown + (self.spare.each(self.worker.let_go) + self.spare.clear() if self.spare else [])

    def _only_if(self, condition: str, block: Block, stem: str) -> Block:
        if self.program.chance(0.7):
            return when(condition, block)
        opposite = condition[1:] if condition.startswith("!") else f"!{condition}"
        return self.program.extract(self.home, stem, when(opposite, ["return;"]) + block)

    def _correlate(self, setup: Block, teardown: Block) -> tuple[Block, Block]:
        """Puts conditions on the two halves, which may or may not agree."""
        program = self.program
        only_setup_starts = set(self.actions) <= STOPPING_ACTIONS
        if only_setup_starts and program.chance(0.1):
            running = program.state_flag("bRunning")
            setup, teardown = [*setup, f"{running} = true;"], when(running, [*teardown, f"{running} = false;"])
        if self.condition:
            setup = self._only_if(self.condition, setup, "MaybeSetUp")
            if program.risky("opposite conditions", weight=3):
                teardown = self._only_if(f"!{self.condition}", teardown, "MaybeTearDown")
            elif program.chance(0.7) if only_setup_starts else program.risky("condition that play ignores", weight=3):
                teardown = self._only_if(self.condition, teardown, "MaybeTearDown")
        elif program.risky("condition that changes", weight=0.7):
            alive = f"!{program.changing_condition()}"
            setup, teardown = self._only_if(alive, setup, "MaybeSetUp"), self._only_if(alive, teardown, "MaybeTearDown")
        elif program.kind.setup == BEGIN_PLAY and program.risky("flag that blocks a second BeginPlay", weight=0.7):
            ended = program.state_flag("bEnded")
            setup, teardown = self._only_if(f"!{ended}", setup, "MaybeSetUp"), [*teardown, f"{ended} = true;"]
        return setup, teardown

    def _for_reasons(self, reasons: list[str], block: Block) -> Block:
        program = self.program
        program.random.shuffle(reasons)
        others = [reason for reason in LASTING_REASONS + FINAL_REASONS if reason not in reasons]
        form = program.pick(["switch", "equal"] + (["default", "unequal", "return"] if others else []))
        if form == "equal":
            return when(" || ".join(f"Reason == EEndPlayReason::{reason}" for reason in reasons), block)
        if form == "unequal":
            return when(" && ".join(f"Reason != EEndPlayReason::{reason}" for reason in others), block)
        if form == "return":
            skipped = " || ".join(f"Reason == EEndPlayReason::{reason}" for reason in others)
            return program.extract(self.home, "EndFor", when(skipped, ["return;"]) + block)
        labels = [f"case EEndPlayReason::{reason}:" for reason in (reasons if form == "switch" else others)]
        if form == "switch":
            return nest(
                "switch (Reason)", [*labels[:-1], *nest(labels[-1], [*block, "break;"]), "default:", "\tbreak;"]
            )
        return nest("switch (Reason)", [*labels, "\tbreak;", *nest("default:", [*block, "break;"])])

    def _place_teardown(self, teardown: Block) -> None:
        program, kind = self.program, self.program.kind
        if program.risky("no teardown", weight=2):
            return
        if not kind.family.lasts_with_world and program.risky("teardown in BeginDestroy"):
            self._place_unusual(BEGIN_DESTROY)
            return
        if kind.family == ACTOR and program.chance(0.05):
            self._place_unusual(DESTROYED)
            if program.risky("teardown only in Destroyed", weight=25):
                return
            teardown = self._for_reasons(["RemovedFromWorld"], teardown)
        elif kind.teardown == END_PLAY and program.chance(0.25):
            needed = LASTING_REASONS
            if program.risky("a reason left out", weight=12):
                needed = [program.pick(LASTING_REASONS)]
            teardown = self._for_reasons(needed + [each for each in FINAL_REASONS if program.chance(0.3)], teardown)
        if program.risky("unrelated condition"):
            teardown = self._only_if(program.stable_condition(), teardown, "MaybeTearDown")
        elif program.risky("early return"):
            teardown = (
                when(program.pick([program.stable_condition, program.changing_condition])(), ["return;"]) + teardown
            )
        elif program.chance(0.05):
            teardown = when(program.stable_condition(), teardown) + nest("else", self._teardown())
        self._place(kind.teardown, "TearDown", teardown)

    def _place_unusual(self, event: Event) -> None:
        # These events also come to an owner that was never set up.
        self.holder.may_be_null = True
        self.program.on(event, self.home, self.program.disguise(self.home, "CleanUp", self._teardown()))

    def _place(self, event: Event, stem: str, block: Block) -> None:
        """Puts a block where the event reaches it: in an override, or in a hook that the base calls."""
        program = self.program
        block = program.disguise(self.home, stem, block)
        is_setup = event == program.kind.setup
        if is_setup and program.kind.family == ACTOR and self.origin == "setup" and program.risky("in OnConstruction"):
            event = ON_CONSTRUCTION
        record = program.pick([self.home, self.home, program.owner])
        if program.base and program.chance(0.4):
            block, record = self._hook(program.base, record, f"On{stem}", block, skippable=not is_setup), program.base
        program.on(event, record, block)

    def _hook(self, base: Record, record: Record, stem: str, block: Block, skippable: bool) -> Block:
        program = self.program
        parameters, arguments = parameter_for(block)
        hook = Method(program.name(stem), block if record is base else [], parameters, access="protected")
        hook.prefix = "virtual"
        base.method(hook)
        call = f"{hook.name}({arguments});"
        if record is not base:
            program.owner.method(replace(hook, body=block, overrides=True))
        elif skippable and program.risky("hook overridden without Super", weight=8):
            program.owner.method(replace(hook, body=[], overrides=True))
        elif program.chance(0.4):
            program.owner.method(replace(hook, body=[f"Super::{call}"], overrides=True))
        return [call]
