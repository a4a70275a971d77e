"""Rates partitioned puzzle files with Dask. OUTPUT/NAME.rated is what `ninefold rate NAME` prints.

python examples/dask_rate.py parts/*.txt --output rated --workers 2
python examples/dask_rate.py parts/*.txt --output rated --scheduler tcp://HOST:8786
"""

import argparse
import uuid
from pathlib import Path

from dask.distributed import Client, as_completed
from tqdm import tqdm

import ninefold


def rate_file(source: Path, target: Path, maximum: float | None) -> int:
    """Returns the number of records. `target` appears only once it is complete."""
    # Dask may run a task twice, so each run has a scratch file of its own.
    scratch = target.with_name(f".{target.name}.{uuid.uuid4().hex}")
    records = 0
    try:
        with scratch.open("w") as output:
            for chunk in ninefold.read(source):
                # Dask gives a worker a thread for each core, and rating releases the GIL.
                ratings = ninefold.rate_many(chunk, maximum=maximum, threads=1)
                output.writelines(f"{line}\n" for line in ratings.lines())
                records += len(chunk)
        scratch.replace(target)
    finally:
        scratch.unlink(missing_ok=True)
    return records


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description="Rate partitioned puzzle files with Dask.")
    parser.add_argument("files", nargs="+", type=Path)
    parser.add_argument("--output", required=True, type=Path, help="the folder for the ratings")
    parser.add_argument("--max", type=float, help="print >MAX for a puzzle that is harder")
    parser.add_argument("--resume", action="store_true", help="skip the files already rated")
    cluster = parser.add_mutually_exclusive_group()
    cluster.add_argument("--scheduler", help="the address of a running cluster")
    cluster.add_argument("--workers", type=int, help="the processes to start on this machine")
    arguments = parser.parse_args()
    if len({file.name for file in arguments.files}) < len(arguments.files):
        parser.error("two files have the same name, so their ratings would too")
    return arguments


def connect(scheduler: str | None, workers: int | None) -> Client:
    if scheduler:
        return Client(scheduler)
    # Dask runs whatever it is sent, so none of its ports may face the network.
    loopback = "127.0.0.1"
    return Client(
        n_workers=workers,
        host=loopback,
        dashboard_address=f"{loopback}:0",
        worker_dashboard_address=f"{loopback}:0",
    )


def main() -> int:
    arguments = parse_arguments()
    folder = arguments.output.absolute()
    folder.mkdir(parents=True, exist_ok=True)
    targets = {file.absolute(): folder / f"{file.name}.rated" for file in arguments.files}
    records = failures = 0
    with connect(arguments.scheduler, arguments.workers) as client:
        tasks = [
            client.submit(rate_file, source, target, arguments.max, pure=False)
            for source, target in targets.items()
            if not (arguments.resume and target.exists())
        ]
        for task in tqdm(as_completed(tasks), total=len(tasks), unit="file", disable=None):
            try:
                records += task.result()
            except (OSError, ValueError) as error:
                tqdm.write(f"failed: {error}")
                failures += 1
    print(f"rated {records} puzzles in {len(tasks) - failures} of {len(tasks)} files")
    return 1 if failures else 0


if __name__ == "__main__":
    raise SystemExit(main())
