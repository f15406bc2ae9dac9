// The one place that knows every kind of model.
#include "sparsal/model_file.hpp"

#include "models/calibration.hpp"
#include "models/dictionary/options.hpp"
#include "models/surround/options.hpp"
#include "sparsal/surround.hpp"
#include "storage/encoding.hpp"
#include "storage/files.hpp"
#include "storage/shipped_files.hpp"
#include "storage/values.hpp"

namespace sparsal {
namespace {

// The top table of a file.
struct Contents {
  std::string model;
  Record options;
  std::optional<DictionaryWeights> weights;
  std::optional<Calibration> calibration;
};

}  // namespace

template <>
struct Fields<Contents> {
  template <class Options, class Visit>
  static void each(Options& o, Visit&& visit) {
    visit("model", o.model);
    visit("options", o.options);
    visit("weights", o.weights);
    visit("calibration", o.calibration);
  }
};

namespace {

bool scores_as_the_paper(const Model& model) {
  const auto* surround = dynamic_cast<const SurroundSaliency*>(&model);
  return surround != nullptr && surround->options().score == SurroundOptions::paper().score;
}

std::shared_ptr<Model> shipped_model(const std::string& name) {
  if (name == "surround") return std::make_shared<SurroundSaliency>();
  if (name == "surround-paper") return std::make_shared<SurroundSaliency>(SurroundOptions::paper());
  if (name == "default") return shipped_model("dictionary");
  if (name == "dictionary" || name == "dictionary-paper") {
    return model_from_bytes(shipped_file(name + ".sparsal"));
  }
  return nullptr;
}

}  // namespace

Calibration Model::calibration() const {
  if (calibration_) return *calibration_;
  // These files are the calibrated presets. Only their calibrations are read, since the presets'
  // options are written once, in the code.
  const char* file = scores_as_the_paper(*this) ? "surround-paper.sparsal" : "surround.sparsal";
  return read_entry<Calibration>(decode_file(shipped_file(file)), "calibration");
}

std::string model_to_bytes(const Model& model) {
  Contents contents;
  if (const auto* surround = dynamic_cast<const SurroundSaliency*>(&model)) {
    contents.model = "surround";
    contents.options = to_record(surround->options());
  } else {
    const auto* dictionary = dynamic_cast<const DictionarySaliency*>(&model);
    require(dictionary != nullptr, "only surround and dictionary models can be saved");
    contents.model = "dictionary";
    contents.options = to_record(dictionary->options());
    if (dictionary->weights() != nullptr) contents.weights = *dictionary->weights();
  }
  contents.calibration = model.calibration();
  return encode_file(to_record(contents));
}

std::shared_ptr<Model> model_from_bytes(std::string_view bytes, const FeatureKinds& kinds) {
  auto contents = from_record<Contents>(decode_file(bytes));
  std::shared_ptr<Model> model;
  if (contents.model == "surround") {
    model = std::make_shared<SurroundSaliency>(from_record<SurroundOptions>(contents.options));
  } else {
    require(contents.model == "dictionary", "unknown kind of model '", contents.model, "'");
    model = std::make_shared<DictionarySaliency>(from_record<DictionaryOptions>(contents.options),
                                                 kinds, std::move(contents.weights));
  }
  require(contents.calibration.has_value(), "the calibration is missing");
  model->set_calibration(std::move(*contents.calibration));
  return model;
}

std::shared_ptr<Model> load_model(const std::filesystem::path& name_or_path,
                                  const FeatureKinds& kinds) {
  if (auto model = shipped_model(name_or_path.u8string())) return model;
  try {
    return model_from_bytes(read_model_file(name_or_path), kinds);
  } catch (const std::invalid_argument& error) {
    throw std::invalid_argument(
        concatenate("cannot load ", name_or_path.u8string(), ": ", error.what()));
  }
}

void save_model(const Model& model, const std::filesystem::path& path) {
  const auto* dictionary = dynamic_cast<const DictionarySaliency*>(&model);
  require(dictionary == nullptr || dictionary->weights() != nullptr,
          "this model is not trained; save the model that training returns");
  write_atomically(path, model_to_bytes(model));
}

}  // namespace sparsal
