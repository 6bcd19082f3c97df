# A project that knows Thimble only as it is installed. .ci/c copies it out of the checkout, with jugs.c.
cmake_minimum_required(VERSION 3.16)
project(consumer C CXX)
find_package(Thimble 0.1 REQUIRED)

foreach(library thimble shared)
  add_executable(c_${library} jugs.c)
  add_executable(cpp_${library} doubling.cpp)
  target_link_libraries(c_${library} Thimble::${library})
  target_link_libraries(cpp_${library} Thimble::${library})
endforeach()
