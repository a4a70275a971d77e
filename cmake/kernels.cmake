# Instruction-set flags go to the kernel files alone, so that one binary runs on any CPU.
