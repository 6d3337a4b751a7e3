#pragma once

#include <vector>

#include "lang/classfile/constant_pool.hpp"
#include "model/declarations.hpp"

namespace afv::classfile {

/// Takes a counted list of annotations from the reader, and adds them to `annotations`. An annotation that the source
/// repeats is given once for each use, without the container that the compiler puts around it.
void readAnnotations(ByteReader& reader, const ConstantPool& pool, std::vector<Annotation>& annotations);

}  // namespace afv::classfile
