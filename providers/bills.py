"""What calls have cost, and what more they may."""

from collections.abc import Iterable, Mapping
from functools import cached_property
from typing import Any

from . import prices
from .addresses import Address
from .calls import Tokens
from .provider import Model


class Bill:
    """One model's tokens and dollars so far. One call of unknown cost makes the total unknown."""

    def __init__(self, model: Model, address: Address | None = None, batch: bool = False) -> None:
        self.tokens = Tokens()
        self.cost: float | None = 0.0
        self.doubtful = 0.0  # the part of the cost that stands for failed calls, which may have been billed
        self.thinking_tokens: int | None = 0  # among the output; unknown if any reply does not say
        self.thinking_cost: float | None = 0.0
        self._model = model
        self._address = address or Address()
        self._batch = batch

    @cached_property
    def price(self) -> prices.Price | None:
        """Rates that the user gives are what they pay, in a batch too."""
        price = self._model.price(self._address)
        if price and self._batch and not self._address.price:
            return lambda tokens: prices.BATCH_SHARE * price(tokens)
        return price

    def add_doubtful(self, worst_case: float) -> float:
        self.doubtful += worst_case
        self.cost = self.cost + worst_case if self.price and self.cost is not None else None
        return worst_case

    def add(self, tokens: Tokens | None, usage: Mapping[str, Any] | None = None) -> float | None:
        if tokens is not None:
            self.tokens = Tokens(*map(sum, zip(self.tokens, tokens, strict=True)))
        cost = self.price(tokens) if self.price and tokens is not None else None
        self.cost = None if cost is None or self.cost is None else self.cost + cost
        self._add_thinking(tokens, thought(usage), cost)
        return cost

    def _add_thinking(self, tokens: Tokens | None, count: int | None, cost: float | None) -> None:
        if tokens is not None and not tokens.output:  # such as a prompt that was refused as too long
            return
        if tokens is None or count is None or self.thinking_tokens is None:
            self.thinking_tokens = self.thinking_cost = None
            return
        count = min(count, tokens.output)
        self.thinking_tokens += count
        if not self.price or cost is None or self.thinking_cost is None:
            self.thinking_cost = None
        elif count:
            self.thinking_cost += cost - self.price(tokens._replace(output=tokens.output - count))


def thought(usage: Mapping[str, Any] | None) -> int | None:
    """The tokens of thinking, in the words of Anthropic's API, OpenAI's two, or Inspect. None if untold."""
    usage = usage or {}
    details = usage.get("output_tokens_details") or usage.get("completion_tokens_details") or usage
    if not isinstance(details, Mapping):
        return None
    count = details.get("thinking_tokens", details.get("reasoning_tokens"))
    return count if isinstance(count, int) and count >= 0 else None


def thinking(bills: Iterable[Bill]) -> tuple[int | None, float | None]:
    """Its tokens and their cost. Unknown also if no tokens were counted at all."""
    listed = list(bills)
    if not any(any(bill.tokens) for bill in listed):
        return None, None
    counts = [bill.thinking_tokens for bill in listed if bill.thinking_tokens is not None]
    costs = [bill.thinking_cost for bill in listed if bill.thinking_cost is not None]
    count = sum(counts) if len(counts) == len(listed) else None
    cost = sum(costs) if len(costs) == len(listed) else None
    return count, cost


def total(bills: Iterable[Bill]) -> tuple[float | None, dict[str, int]]:
    """The cost, and the tokens by kind if there are any."""
    listed = list(bills)
    costs = [bill.cost for bill in listed if bill.cost is not None]
    tokens = Tokens(*map(sum, zip(*(bill.tokens for bill in listed), strict=True)))
    return (sum(costs, 0.0) if len(costs) == len(listed) else None), tokens._asdict() if any(tokens) else {}


class Budget:
    """`--max-cost`. A call reserves the most that it can cost, and settles for what it did."""

    def __init__(self, limit: float | None) -> None:
        self.limit = limit
        self._spent = 0.0
        self._reserved = 0.0

    def allows(self, worst_case: float) -> bool:
        return self.limit is None or self._spent + self._reserved + worst_case <= self.limit

    def reserve(self, worst_case: float) -> None:
        self._reserved += worst_case

    def settle(self, worst_case: float, cost: float) -> None:
        self._reserved -= worst_case
        self._spent += cost
