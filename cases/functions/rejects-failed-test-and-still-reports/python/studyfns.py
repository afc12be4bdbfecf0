def half(dose: float) -> float:
    return dose / 2
