"""The fuzzer: runs generated specs on adapters, to find faults that no case shows."""
