"""Synthesise the game's sounds into resources/sounds. Requires the virtual environment."""

import wave
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

Samples = NDArray[np.float64]
SAMPLE_RATE_HZ = 22_050
SOUNDS_DIRECTORY = Path(__file__).parents[1] / "resources" / "sounds"


def synthesize_tone(
    frequency_hz: float, duration_s: float, pitch_ratio: float = 1, overtone_gain: float = 0.15
) -> Samples:
    """Return a decaying tone whose frequency changes by `pitch_ratio` over `duration_s`."""
    progress = np.linspace(0, 1, round(SAMPLE_RATE_HZ * duration_s))
    phase = 2 * np.pi * np.cumsum(frequency_hz * pitch_ratio**progress) / SAMPLE_RATE_HZ
    envelope = np.minimum(1, progress * duration_s / 0.004) * np.exp(-4 * progress) * (1 - progress)
    return np.asarray((np.sin(phase) + overtone_gain * np.sin(3 * phase)) * envelope)


def mix_samples(peak: float, *parts: tuple[float, Samples]) -> Samples:
    """Sum `parts`, each a `(start_s, samples)` pair, and normalise the amplitude to `peak`."""
    delayed_parts = [
        np.pad(samples, (round(start_s * SAMPLE_RATE_HZ), 0)) for start_s, samples in parts
    ]
    length = max(map(len, delayed_parts))
    total = np.sum(
        [np.pad(samples, (0, length - len(samples))) for samples in delayed_parts], axis=0
    )
    return np.asarray(total * peak / np.abs(total).max())


def _synthesize_arpeggio(interval_s: float, duration_s: float) -> list[tuple[float, Samples]]:
    return [
        (interval_s * index, synthesize_tone(frequency_hz, duration_s))
        for index, frequency_hz in enumerate((523.3, 659.3, 784.0, 1046.5, 1318.5))
    ]


def synthesize_sounds() -> dict[str, Samples]:
    return {
        "open": mix_samples(0.3, (0, synthesize_tone(740, 0.06, pitch_ratio=0.85))),
        "flood": mix_samples(0.35, *_synthesize_arpeggio(0.035, 0.12)),
        "mark": mix_samples(
            0.35, (0, synthesize_tone(880, 0.05)), (0.045, synthesize_tone(1318.5, 0.08))
        ),
        "loss": mix_samples(
            0.55,
            (0, synthesize_tone(220, 0.7, pitch_ratio=0.25, overtone_gain=0.5)),
            (0, synthesize_tone(233, 0.7, pitch_ratio=0.24, overtone_gain=0.5)),
            *((0.05 * n, 0.3 * synthesize_tone(1500 - 170 * n, 0.04, 0.5, 0.8)) for n in range(6)),
        ),
        "win": mix_samples(0.5, *_synthesize_arpeggio(0.09, 0.7)),
    }


def encode_pcm(samples: Samples) -> NDArray[np.int16]:
    return np.rint(samples * 32767).astype("<i2")


if __name__ == "__main__":
    SOUNDS_DIRECTORY.mkdir(exist_ok=True)
    for name, samples in synthesize_sounds().items():
        with wave.open(str(SOUNDS_DIRECTORY / f"{name}.wav"), "wb") as file:
            file.setparams((1, 2, SAMPLE_RATE_HZ, 0, "NONE", ""))
            file.writeframes(encode_pcm(samples).tobytes())
