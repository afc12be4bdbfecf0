from datetime import date, datetime, time, timedelta


def next_dose(last: time, gap: time) -> time:
    wait = timedelta(hours=gap.hour, minutes=gap.minute, seconds=gap.second / 2)
    return (datetime.combine(date.min, last) + wait).time()
