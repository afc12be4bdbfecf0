from datetime import datetime, timedelta


def next_hour(moment: datetime) -> datetime:
    return moment + timedelta(hours=1)
