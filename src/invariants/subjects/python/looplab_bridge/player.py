"""Plays scripts. It only records: the invariants do the judging."""

from __future__ import annotations

from contextlib import suppress

from .actions import Action, actions_in
from .chance import Chance, Entropy
from .channel import Channel, Json
from .errors import Refusal, describe_error, kind_of_error
from .importing import NOT_INSTALLED, advice_on
from .instance import Instance, arguments_for
from .log import Log
from .maker import Maker
from .spaces import describe, has_own_generator, lacks_of


class Player:
    def __init__(self, maker: Maker, channel: Channel) -> None:
        self.maker = maker
        self.channel = channel
        self.description: Json | None = None
        self.actions: list[Action] = []

    def play(self, script: Json, careful: bool, stop_at: int | None) -> Json:
        return _Play(self, script, careful, stop_at).transcript()


class _Stop(BaseException):
    """Leaves a script just before a call that is known never to return."""


class _Play:
    """One script, on one new instance."""

    def __init__(self, player: Player, script: Json, careful: bool, stop_at: int | None) -> None:
        self._player = player
        self._script = script
        self._careful = careful
        self._stop_at = stop_at
        self._log = Log()
        self._during: Json = {"method": "unknown"}
        self._open: list[Instance] = []
        self._facts: Json = {}
        self._neighbour: Instance | None = None
        self._neighbour_seed = 1_000
        self._neighbour_episode: int | None = None

    def transcript(self) -> Json:
        try:
            if self._player.description is None:
                self._player.description = self._describe()
            if not self._player.description["lacks"]:
                self._perform()
        except Refusal:
            raise
        except _Stop:
            pass
        except BaseException as error:
            self._fail(error)
        self._log.release_all()
        if self._player.description is not None:
            self._facts["description"] = self._player.description
        return {"calls": self._log.calls, **self._facts}

    def _describe(self) -> Json:
        env = self._make(Entropy(0)).env
        self._announce("sample")
        lacks = lacks_of(env, self._player.maker.name)
        self._player.actions = [] if lacks else actions_in(env.action_space)
        if not lacks and not self._player.actions:
            lacks = ["an action_space that contains its own samples"]
        description = describe(env, lacks, len(self._player.actions))
        self._close_all()
        return description

    def _perform(self) -> None:
        chance = Chance(self._script)
        own = self._make(chance.entropy)
        chance.note_uses(by="__init__")
        for index, episode in enumerate(self._script["episodes"]):
            if not self._play_episode(own, index, episode):
                break
        chance.note_uses(by="reset or step")
        self._facts.update(chanceUsed=chance.uses, hasOwnGenerator=has_own_generator(own.env))
        self._close_all()

    def _play_episode(self, own: Instance, index: int, episode: Json) -> bool:
        """False if a result was malformed, after which nothing can be trusted."""
        arguments = arguments_for(episode)
        written = ", ".join(f"{name}={value}" for name, value in arguments.items())
        self._announce("reset", input=written, hasOptions=episode["form"] == "options")
        answer = own.reset(arguments)
        self._log.add(answer, index, written)
        if self._script.get("probe") and (draws := own.draws()):
            answer.call["draws"] = draws

        for choice in episode["actions"]:
            if answer.is_last:
                break
            action = self._player.actions[choice]
            if self._script.get("neighbour"):
                self._disturb(action, index, episode)
            self._announce("step", input=action.code)
            answer = own.step(action)
            self._log.add(answer, index, action.code)
        return answer.is_well_formed

    def _disturb(self, action: Action, index: int, episode: Json) -> None:
        """A second instance takes the step first, so whatever the two share is disturbed."""
        if self._neighbour is None:
            self._neighbour = self._make(Entropy(-1), is_neighbour=True)
        if self._neighbour_episode != index:
            self._announce("reset", isNeighbour=True)
            self._neighbour_seed += 1
            self._neighbour.reset(arguments_for({**episode, "seed": self._neighbour_seed}))
        self._announce("step", isNeighbour=True)
        self._neighbour_episode = None if self._neighbour.step(action).is_last else index

    def _make(self, entropy: Entropy, is_neighbour: bool = False) -> Instance:
        self._announce("make", isNeighbour=is_neighbour)
        self._open.append(Instance(self._player.maker, entropy))
        return self._open[-1]

    def _close_all(self) -> None:
        # Before closing, which may rightly free the memory that an observation looks at.
        self._log.release_all()
        while self._open:
            self._announce("close")
            self._open.pop().close()

    def _fail(self, error: BaseException) -> None:
        message = describe_error(error)
        is_first = self._during == {"method": "make", "isNeighbour": False}
        if is_first and isinstance(error, NOT_INSTALLED):
            name = self._player.maker.name
            raise Refusal(f"Making {name} {message.rstrip('.')}. {advice_on(error)}")
        self._facts["failure"] = {"kind": "threw", "during": self._during, "message": message}
        self._facts["errorKind"] = kind_of_error(error)
        # Hundreds of scripts follow, so a file or a port must not stay open.
        with suppress(BaseException):
            self._close_all()

    def _announce(self, method: str, **details: object) -> None:
        """Names the call that comes next, so that a failure can be laid at its door."""
        during = self._during = {"method": method, **details}
        logged = len(self._log.calls)
        if logged == self._stop_at:
            raise _Stop
        self._player.channel.beat({"during": during, "logged": logged} if self._careful else None)
