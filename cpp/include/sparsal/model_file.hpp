// Loading and saving models (docs/model-file.md). A file that is truncated, altered or from a newer
// release is a std::invalid_argument; one that cannot be read or written, a filesystem_error.
#pragma once

#include <filesystem>
#include <memory>
#include <string>
#include <string_view>

#include "sparsal/feature_kinds.hpp"
#include "sparsal/model.hpp"

namespace sparsal {

/// A shipped model, which is inside the library: "default", "dictionary", "dictionary-paper",
/// "surround" or "surround-paper". Anything else is a file's path. `kinds` holds the features of
/// the caller's own that the model was trained with.
std::shared_ptr<Model> load_model(const std::filesystem::path& name_or_path,
                                  const FeatureKinds& kinds = {});

/// Replaces `path` only once the whole file is written.
void save_model(const Model& model, const std::filesystem::path& path);

/// The bytes of a model's file, and back.
std::string model_to_bytes(const Model& model);
std::shared_ptr<Model> model_from_bytes(std::string_view bytes, const FeatureKinds& kinds = {});

}  // namespace sparsal
