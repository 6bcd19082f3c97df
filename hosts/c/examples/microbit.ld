/* For microbit.c, which needs no variable set or cleared before it starts. */
MEMORY
{
  FLASH : ORIGIN = 0x00000000, LENGTH = 256K
  RAM : ORIGIN = 0x20000000, LENGTH = 16K
}

ENTRY(reset)

SECTIONS
{
  .text : { LONG(ORIGIN(RAM) + LENGTH(RAM)) LONG(reset | 1) *(.text .text.* .rodata .rodata.*) } > FLASH
  .bss : { *(.bss .bss.*) stack_limit = .; } > RAM
  /DISCARD/ : { *(.ARM.exidx .ARM.exidx.*) }
}
