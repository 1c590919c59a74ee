"""Invented first names for the worlds' fictional characters."""

from verifier.builders.draws import Draws

STARTS = (
    *("Bal", "Bren", "Cal", "Cor", "Dal", "Dor", "El", "Fal", "Fen", "Gal", "Gor", "Hal", "Hes", "Il"),
    *("Jar", "Jov", "Kal", "Kes", "Lan", "Lor", "Mar", "Mel", "Nal", "Nor", "Ol", "Or", "Pal", "Per"),
    *("Quil", "Ral", "Ren", "Sel", "Sor", "Tal", "Tor", "Ul", "Val", "Ven", "Wil", "Yar", "Zan", "Zel"),
)
MIDDLES = ("ad", "am", "av", "ed", "em", "en", "es", "ev", "id", "ik", "im", "is", "iv", "eth", "os", "ov")
ENDS = ("a", "an", "ar", "el", "en", "ia", "in", "io", "is", "o", "on", "or", "une", "yn")


class Cast:
    """Hands out one world's names. Nobody shares a name, and only a namesake shares its stem."""

    def __init__(self, draws: Draws, asked_about: set[str]) -> None:
        self._draws = draws
        self._asked_about = asked_about
        self._stems: set[str] = set()
        self._stem_of: dict[str, str] = {}

    def person(self) -> str:
        """Somebody new to this world."""
        while (stem := self._draws.choice(STARTS) + self._draws.choice(MIDDLES)) in self._stems:
            pass
        self._stems.add(stem)
        return self._named(stem)

    def subject(self) -> str:
        """Somebody new whom no other world asks about, since canaries borrow other worlds' questions."""
        while (name := self.person()) in self._asked_about:
            pass
        self._asked_about.add(name)
        return name

    def namesake(self, name: str) -> str:
        """Somebody new whose name differs from this one only in its ending."""
        return self._named(self._stem_of[name])

    def _named(self, stem: str) -> str:
        name = stem + self._draws.choice([end for end in ENDS if stem + end not in self._stem_of])
        self._stem_of[name] = stem
        return name
