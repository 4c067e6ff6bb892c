"""Writes two invented bars as Parquet, in the codecs and types that writers use.   usage: write_parquet.py FOLDER"""
import sys
from datetime import date, datetime, timezone
from decimal import Decimal

import pyarrow as pa
import pyarrow.parquet as pq

PRICES = {"open": [10, 10.5], "high": [11, 12], "low": [9, 10], "close": [10.5, 11]}
UTC = [datetime(2024, 7, 15, 13, minute, tzinfo=timezone.utc) for minute in (30, 35)]
LOCAL = [datetime(2024, 7, 15, 9, minute) for minute in (30, 35)]


def write(name, times, prices=pa.float64(), **options):
    number = (lambda value: Decimal(str(value))) if pa.types.is_decimal(prices) else float
    columns = {key: pa.array([number(value) for value in values], prices) for key, values in PRICES.items()}
    table = pa.table({**columns, "volume": [100, 200], "symbol": ["AB", "AB"], "tags": [[1], []], "note": [None, "x"],
                      "__index_level_0__": times})
    pq.write_table(table, f"{sys.argv[1]}/{name}.parquet", store_schema=False, write_statistics=False, **options)


write("snappy", pa.array(UTC, pa.timestamp("ns", "America/New_York")), compression="snappy")
write("zstd", pa.array(LOCAL, pa.timestamp("us")), pa.float32(), compression="zstd", data_page_version="2.0")
write("gzip", pa.array(UTC, pa.timestamp("ms", "UTC")), pa.decimal128(12, 4), compression="gzip", row_group_size=1)
write("lz4", pa.array(UTC), compression="lz4", use_deprecated_int96_timestamps=True)
write("daily", pa.array([date(2024, 7, 15), date(2024, 7, 16)]), compression="none")
