"""Synthesises the game's sounds into resources/sounds/, or into the folder given. The same files come every time."""

from __future__ import annotations

import math
import random
import sys
import wave
from array import array
from pathlib import Path

RATE = 22_050

Samples = list[float]
Partials = tuple[tuple[float, float], ...]  # each a multiple of the pitch, and its strength

_WOOD: Partials = ((1, 1), (2.57, 0.45), (4.1, 0.2))
_METAL: Partials = ((1, 1), (1.51, 0.5), (2.32, 0.3))
_CHIME: Partials = ((1, 1), (2, 0.22), (4, 0.06))


def tone(pitch: float, seconds: float, partials: Partials, bend: float = 0.0) -> Samples:
    """A struck thing, whose higher partials die sooner. By its end the pitch has changed by the share `bend`."""
    samples = []
    for index in range(round(seconds * RATE)):
        time = index / RATE
        phase = math.tau * pitch * time * (1 + bend * time / seconds / 2)
        ring = sum(
            strength * math.sin(phase * multiple) * math.exp(-5 * time / seconds * math.sqrt(multiple))
            for multiple, strength in partials
        )
        samples.append(ring * min(time / 0.002, 1) * min(5 * (1 - time / seconds), 1))
    return samples


def rustle(seconds: float, brightness: float, swell: float, seed: int) -> Samples:
    """Noise that is loudest after the share `swell` of its length. `brightness`, from 0 to 1, opens its filter."""
    chance, count, samples = random.Random(seed), round(seconds * RATE), []
    high = low = 0.0
    for index in range(count):
        high += brightness * (2 * chance.random() - 1 - high)
        low += brightness / 5 * (high - low)
        gone = index / count
        samples.append((high - low) * (gone / swell if gone < swell else (1 - gone) / (1 - swell)) ** 2)
    return samples


def mix(peak: float, *parts: tuple[float, float, Samples]) -> Samples:
    """Each part has its start in seconds and its strength. `peak` is the share of the full range that is reached."""
    whole = [0.0] * max(round(start * RATE) + len(samples) for start, _, samples in parts)
    for start, strength, samples in parts:
        for index, sample in enumerate(samples, round(start * RATE)):
            whole[index] += strength * sample
    scale = peak / max(map(abs, whole))
    return [sample * scale for sample in whole]


def tune(peak: float, gap: float, ring: float, *pitches: float) -> Samples:
    return mix(peak, *((gap * index, 1.0, tone(pitch, ring, _CHIME)) for index, pitch in enumerate(pitches)))


def sounds() -> dict[str, Samples]:
    bounces = ((0.0, 1.0, 820), (0.09, 0.7, 1010), (0.165, 0.55, 760), (0.225, 0.36, 930), (0.265, 0.2, 850))
    knocks = [(start, strength, tone(pitch, 0.045, _WOOD)) for start, strength, pitch in bounces]
    clicks = [(start, strength * 0.6, rustle(0.012, 0.7, 0.1, pitch)) for start, strength, pitch in bounces]
    return {
        "card": mix(0.18, (0, 1, rustle(0.12, 0.5, 0.6, 1)), (0.095, 0.35, tone(190, 0.05, _WOOD))),
        "die": mix(0.26, *knocks, *clicks),
        "hit": mix(0.36, (0, 1, tone(170, 0.2, _WOOD, bend=-0.55)), (0, 1.5, rustle(0.07, 0.3, 0.05, 2))),
        "coin": mix(0.15, (0, 0.7, tone(2090, 0.14, _METAL)), (0.065, 1, tone(2640, 0.3, _METAL))),
        "turn": tune(0.2, 0.11, 0.5, 587.3, 880.0),
        "win": tune(0.28, 0.12, 0.9, 523.3, 659.3, 784.0, 1046.5),
        "loss": tune(0.24, 0.22, 0.9, 392.0, 311.1, 261.6),
    }


def write(folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    for name, samples in sounds().items():
        with wave.open(str(folder / f"{name}.wav"), "wb") as file:
            file.setnchannels(1)
            file.setsampwidth(2)
            file.setframerate(RATE)
            file.writeframes(array("h", [round(sample * (2**15 - 1)) for sample in samples]).tobytes())


if __name__ == "__main__":
    write(Path(sys.argv[1]) if sys.argv[1:] else Path(__file__).resolve().parent.parent / "resources" / "sounds")
