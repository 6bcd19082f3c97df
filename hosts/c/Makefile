# Builds Thimble for C, and installs it with its header, a pkg-config file and a CMake package:
#
#     make install PREFIX=$HOME/.local
#     make install PREFIX=$HOME/m0 TARGET=thumbv6m-none-eabi
#
# With a TARGET there is only the static library, and on bare metal it is built for size.
PREFIX ?= /usr/local
LIBDIR ?= lib
CARGO ?= cargo
CARGO_TARGET_DIR ?= target
PROFILE ?= $(if $(findstring -none,$(TARGET)),small,release)

VERSION := $(shell sed -n 's/^version = "\(.*\)"/\1/p' Cargo.toml)
# No release breaks a program, so this never changes.
SONAME := libthimble.so.0

built := $(CARGO_TARGET_DIR)/$(if $(TARGET),$(TARGET)/)$(PROFILE)
static := $(built)/libthimble.a
shared := $(if $(TARGET),,$(if $(filter Linux,$(shell uname -s)),$(built)/libthimble.so.$(VERSION)))
sources := Cargo.toml Cargo.lock prelink ../../core/Cargo.toml $(shell find src ../../core/src -name '*.rs')

root := $(DESTDIR)$(PREFIX)
libraries := $(root)/$(LIBDIR)
# The installed files find the prefix from where they lie, so it can be moved.
up_to_prefix := $(shell echo '$(LIBDIR)' | sed 's|[^/][^/]*|..|g')
fill_in := sed -e 's|@VERSION@|$(VERSION)|g; s|@SONAME@|$(SONAME)|g; s|@UP_TO_PREFIX@|$(up_to_prefix)|g'

$(if $(filter /%,$(LIBDIR)),$(error LIBDIR is a folder within PREFIX, such as lib64))
$(if $(filter ~%,$(PREFIX)),$(error the shell has not expanded the ~ in PREFIX; write $$HOME))

.PHONY: all install
.DELETE_ON_ERROR:

all: $(static) $(shared)

# Cargo runs only if a source has changed, so `sudo make install` after `make` does not need it.
$(static): $(sources)
	$(CARGO) build --locked --profile $(PROFILE) --target-dir $(CARGO_TARGET_DIR) $(if $(TARGET),--target $(TARGET))
	touch $@

$(built)/libthimble.so.$(VERSION): $(static) install/exports.map
	$(CC) -shared $(LDFLAGS) -o $@ -Wl,--whole-archive $(static) -Wl,--no-whole-archive \
	  -Wl,-soname,$(SONAME),--version-script,install/exports.map,--gc-sections,--no-undefined,-z,noexecstack

install: all
	install -d "$(root)/include" "$(libraries)/pkgconfig" "$(libraries)/cmake/Thimble"
	install -m 644 include/thimble.h "$(root)/include"
	install -m 644 $(static) "$(libraries)"
ifneq ($(shared),)
	install -m 755 $(shared) "$(libraries)"
	ln -sf $(notdir $(shared)) "$(libraries)/$(SONAME)"
	ln -sf $(SONAME) "$(libraries)/libthimble.so"
endif
	$(fill_in) install/thimble.pc.in >"$(libraries)/pkgconfig/thimble.pc"
	$(fill_in) install/ThimbleConfig.cmake.in >"$(libraries)/cmake/Thimble/ThimbleConfig.cmake"
	$(fill_in) install/ThimbleConfigVersion.cmake.in >"$(libraries)/cmake/Thimble/ThimbleConfigVersion.cmake"
	chmod 644 "$(libraries)/pkgconfig/thimble.pc" "$(libraries)"/cmake/Thimble/*.cmake
