"""Eye trackers' exports, screens, and coordinates that miss their images."""

import shutil
import unicodedata

import exports
import numpy as np
import pytest
from click.testing import CliRunner
from exports import SIZES, SUBJECTS, write_text, write_workbook
from PIL import ExifTags, Image

from sparsal import datasets, inspection
from sparsal.cli import main
from sparsal.datasets import alignment

SCREEN = {"screen": (1920, 1080)}


@pytest.fixture
def study(tmp_path):
    exports.write_images(tmp_path)
    return tmp_path


def load_whole(study, **options):
    """Loads it, and checks each fixation's place, duration, subject and turn."""
    dataset = datasets.load(study, **options)
    assert [item.name for item in dataset] == list(SIZES)
    for item in dataset:
        expected = np.concatenate([exports.fixations(subject, item.name) for subject in SUBJECTS])
        np.testing.assert_allclose(
            np.column_stack([item.fixations, item.durations]), expected, atol=0.01
        )
        assert item.subjects.tolist() == np.repeat(SUBJECTS, 30).tolist()
    return dataset


@pytest.mark.parametrize("fit", alignment.FITS)
def test_screen_pixels_are_mapped_and_unannounced_ones_refused_with_the_fix(study, fit):
    write_text(study / "gaze.csv", exports.plain(fit=fit), ",")
    load_whole(study, fit=fit, **SCREEN)
    with pytest.raises(ValueError, match=f"--screen 1920x1080 --fit {fit}"):
        datasets.load(study)


def test_a_wrong_fit_is_refused_unless_the_user_insists(study):
    write_text(study / "gaze.csv", exports.plain(fit="stretch"), ",")
    with pytest.raises(ValueError, match=r"lie around the image.*--fit stretch"):
        datasets.load(study, **SCREEN)
    assert datasets.load(study, aligned=True, **SCREEN).dropped > 24


@pytest.mark.parametrize("saved", ["text", "workbook", "each", "units"])
def test_tobii(study, saved):
    rows = exports.tobii()
    if saved == "units":
        rows[0] = [f"{t} [DACS px]" if t.startswith("Fixation") else t for t in rows[0]]
    if saved == "workbook":
        write_workbook(study / "Project Data Export.xlsx", {"Notes": [["hello"]], "Data": rows})
    elif saved == "each":
        for subject in SUBJECTS:
            write_text(study / "Data Export" / f"{subject}.tsv", exports.tobii([subject]))
    else:
        write_text(study / "Project Data Export.tsv", rows, encoding="utf-8-sig")
    dataset = load_whole(study)
    assert dataset.dropped_by_reason == {"on a stimulus that is not in the folder": 2}
    assert dataset.origin.absent == ("Eyetracker Calibration",)


def test_tobii_without_the_medias_place(study):
    rows = [[*row[:4], 1920, 1080, *row[8:]] for row in exports.tobii()]
    rows[0][4:6] = ["Recording resolution width", "Recording resolution height"]
    write_text(study / "export.tsv", rows)
    load_whole(study, fit="contain")


def test_data_viewers_report_is_utf16_named_xls(study):
    write_text(study / "Output" / "report.xls", exports.data_viewer(), encoding="utf-16")
    load_whole(study, **SCREEN)


@pytest.mark.parametrize("naming", ["onset", "end", "variable"])
def test_eyelink_asc(study, naming):
    for subject in SUBJECTS:
        write_text(study / "results" / subject / f"{subject}.asc", exports.asc(subject, naming))
    dropped = load_whole(study).dropped_by_reason
    assert dropped.pop("with no image on the screen", 0) == 4 * (naming == "onset")
    assert dropped == {"of the second eye": 120}


@pytest.mark.parametrize("kinds", [["fixations"], ["all_gaze"], ["fixations", "all_gaze"]])
def test_gazepoint(study, kinds):
    write_text(study / "result" / "Data_Summary_export.csv", [["Gazepoint Analysis", "v6"]], ",")
    for subject in SUBJECTS:
        for kind in kinds:
            rows = exports.gazepoint(subject, samples=kind == "all_gaze")
            write_text(study / "result" / f"{subject}_{kind}.csv", rows, ",")
    load_whole(study, fit="contain", **SCREEN)
    load_whole(study, fit="contain", fixations=study / "result", **SCREEN)
    with pytest.raises(ValueError, match="--screen"):
        datasets.load(study)


def test_begaze(study):
    write_text(study / "Event Statistics - Single.txt", exports.begaze())
    assert load_whole(study, **SCREEN).dropped_by_reason == {}


def test_pupil_player(study):
    for subject in SUBJECTS:
        folder = study / subject / "exports" / "000"
        write_text(
            folder / "fixations.csv", [["id", "norm_pos_x", "norm_pos_y"], [1, 0.5, 0.5]], ","
        )
        for image in SIZES:
            path = folder / "surfaces" / f"fixations_on_surface_{image[:-4]}.csv"
            write_text(path, exports.pupil_player(subject, image), ",")
    load_whole(study)


def test_pupil_cloud(study):
    for image in SIZES:
        write_text(study / image[:-4] / "fixations.csv", exports.pupil_cloud(image), ",")
    load_whole(study)


def test_a_sheet_or_a_file_for_each_subject(study):
    sheets = {s: [row[:1] + row[2:] for row in exports.plain([s])] for s in SUBJECTS}
    write_workbook(study / "all.xlsx", sheets)
    load_whole(study, **SCREEN)
    for subject, rows in sheets.items():
        write_text(study / "fixations" / f"{subject}.csv", rows, ";")
    (study / "all.xlsx").unlink()
    load_whole(study, **SCREEN)
    shutil.copy(study / "fixations" / "P1.csv", study / "fixations" / "P1 backup.csv")
    with pytest.raises(ValueError, match=r"P1 backup.csv.*hold the same"):
        datasets.load(study, **SCREEN)


def test_an_unknown_trackers_samples_in_shares(study):
    rows = [("scene", "who", "u", "v", "seconds", "event", "number")]
    for number, (image, subject, x, y, duration) in enumerate(exports.plain()[1:]):
        rows += [(image, subject, x / 1920, y / 1080, duration / 1000, "FIXATION", number)] * 6
        rows += [(image, subject, 0.1, 0.1, 0.02, "saccade", number)]
    write_text(study / "log.txt", rows)
    columns = dict(
        zip(["image", "subject", "x", "y", "duration", "type", "index"], rows[0], strict=True)
    )
    load_whole(study, columns=columns, units="shares", **SCREEN)


def test_a_table_that_is_not_read_is_listed(study):
    write_text(study / "P1 gaze.csv", exports.plain(["P1"]))
    write_text(study / "P2.csv", exports.plain(["P2"]))
    assert datasets.load(study, **SCREEN).origin.passed_over == (study / "P2.csv",)


def test_an_unreadable_duration_is_named_in_an_export(study):
    header, *rows = map(list, exports.data_viewer())
    rows[4][header.index("CURRENT_FIX_DURATION")] = "#VALUE!"
    write_text(study / "report.txt", [header, *rows])
    with pytest.raises(ValueError, match=r"line 6: '#VALUE!' is not a number"):
        datasets.load(study, **SCREEN)


def test_an_unreadable_duration_in_a_plain_table_costs_no_other(study):
    header, *rows = map(list, exports.plain())
    rows[0][-1] = "long"
    write_text(study / "gaze.csv", [header, *rows])
    dataset = datasets.load(study, **SCREEN)
    assert [np.isnan(item.durations).sum() for item in dataset] == [1, 0]
    assert "; 1 unknown" in inspection.describe(dataset)
    with pytest.raises(ValueError, match="no number for their duration"):
        inspection.write_heat_maps(dataset, study / "heat", by_duration=True)


def test_a_study_without_fixations_says_why(study):
    header, *rows = exports.tobii()
    others = [row for row in rows if row[header.index("Eye movement type")] == "Saccade"]
    for body, why in ([], "no rows below its header"), (others, "'fixation', only 'Saccade'"):
        write_text(study / "export.tsv", [header, *body])
        with pytest.raises(ValueError, match=rf"export\.tsv has .*{why}"):
            datasets.load(study)


def test_an_aspect_is_no_screen(study):
    result = CliRunner().invoke(main, ["inspect", str(study), "--screen", "16:9"])
    assert result.exit_code == 2 and "'16:9' is not a size in pixels" in result.output


def test_accents_match_in_either_form(tmp_path):
    Image.new("L", (9, 9)).save(tmp_path / unicodedata.normalize("NFD", "café.png"))
    write_text(tmp_path / "gaze.csv", [("image", "x", "y"), ("CAFÉ.png", 3, 4)])
    assert datasets.load(tmp_path)[0].fixations.tolist() == [[3, 4]]


@pytest.mark.parametrize("suffix", ["jpg", "png"])
def test_a_rotated_stimulus_needs_its_orientation(tmp_path, suffix):
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation] = 6
    Image.new("L", (40, 20)).save(tmp_path / f"a.{suffix}", exif=exif)
    write_text(tmp_path / "gaze.csv", [("image", "x", "y"), ("a", 50, 50)])
    with pytest.raises(ValueError, match=r"EXIF.*--orientation"):
        datasets.load(tmp_path, screen=(100, 100))
    path = tmp_path / f"a.{suffix}"
    with Image.open(path) as picture:
        for image in (path, path.read_bytes(), picture):
            with pytest.raises(ValueError, match="EXIF"):
                datasets.from_arrays([image], [[(5, 5)]])
    for orientation, shape in (("stored", (20, 40)), ("upright", (40, 20))):
        item = datasets.load(tmp_path, screen=(100, 100), orientation=orientation)[0]
        assert item.image.shape == item.shape == shape
        assert item.fixations.tolist() == [[shape[1] / 2, shape[0] / 2]]


def test_masked_fixations_are_dropped_and_counted():
    points = np.ma.masked_equal([[3, 4], [0, 0], [5, 6]], 0)
    for given in (points, list(points)):
        dataset = datasets.from_arrays([np.zeros((9, 9))], [given], [["a", "b", "c"]])
        assert dataset[0].fixations.tolist() == [[3, 4], [5, 6]]
        assert dataset[0].subjects.tolist() == ["a", "c"]
        assert dataset.dropped_by_reason == {"without coordinates": 1}


@pytest.mark.parametrize("name", ["toronto", "mit1003", "osie", "eyecrowd", "scene"])
def test_public_sets_pass_and_are_caught_on_a_screen(data_folder, name):
    dataset = datasets.load(data_folder / name)

    def symptom(points, sizes):
        return alignment.spilling(points, sizes) or alignment.huddling(points, sizes)

    for part in [dataset, *(dataset[start : start + 10] for start in range(0, 120, 10))]:
        points = np.concatenate([item.fixations for item in part])
        sizes = np.concatenate([[item.shape[::-1]] * len(item.fixations) for item in part]) * 1.0
        assert symptom(points, sizes) is None
        assert symptom(points + (np.array([1920, 1080]) - sizes) / 2, sizes)
        assert symptom(points + 0.17 * sizes, sizes)
        assert symptom(points, 2 * sizes)
