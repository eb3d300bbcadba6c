"""Read the pages of one sheet from photos or scans, as far as that can go without the rules."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import NamedTuple

import cv2
from PIL import Image

from languages.sentences import Language
from paper import photo_files
from paper.photos import covering, finding, handwriting, ink, pictures, straightening
from paper.photos.pictures import Picture
from paper.readings import UNCLEAR, Reading
from paper.sheets import sheet as sheets
from paper.sheets.form import Key
from paper.sheets.layout import Layout, Page, from_code
from schemas import limits
from schemas.problems import Refusal, fault

cv2.setNumThreads(1)  # leave the other cores to the web workers


class Scan(NamedTuple):
    page: Page
    readings: Mapping[Key, Reading]
    boxes: Mapping[Key, Sequence[int]]  # where each box is in the file
    picture: bytes  # the straightened page, as a small JPEG


def scan(
    files: Sequence[bytes], chosen: Sequence[int], language: Language
) -> tuple[Layout, list[Scan]]:
    """`chosen` counts the pages of all the files from 1. Empty means all. Raises `Refusal`."""
    pages = [page for content in files for page in pictures.pages_in(content)]
    if beyond := [number for number in chosen if number > len(pages)]:
        raise Refusal("invalid_request", fault("no_such_page", page=beyond[0], pages=len(pages)))
    numbers = chosen or range(1, len(pages) + 1)
    several = Refusal("invalid_request", fault("photo_of_several_sheets", pages=len(numbers)))
    if len(numbers) > limits.PHOTO_PAGES:
        raise several
    layout, scans = None, dict[int, Scan]()
    for number in numbers:
        with _naming_the_page(number, len(numbers), language):
            picture = pages[number - 1]()
            if len(numbers) > 1 and finding.is_blank(picture.pixels):
                continue  # the back of a page, from a scanner that does both sides
            code, marks = finding.find(picture.pixels)
            own, page = from_code(code)
            if page.number in scans or (layout and layout.sheet != own.sheet):
                raise several
            layout, scans[page.number] = own, _scan_page(page, picture, marks)
    if layout is None:
        raise sheets.not_ours()
    return layout, [scans[number] for number in sorted(scans)]


@contextmanager
def _naming_the_page(page: int, pages: int, language: Language) -> Iterator[None]:
    try:
        yield
    except Refusal as refusal:
        if pages == 1 or refusal.faults[0].params.get("pages"):  # it is about all the pages
            raise
        advice, cause = refusal.detail(language), refusal.faults[0].code
        problem = fault("photo_page_unreadable", page=page, pages=pages, cause=cause, advice=advice)
        raise Refusal(refusal.code, problem) from None


def _scan_page(page: Page, picture: Picture, marks: finding.Marks) -> Scan:
    straight = straightening.straighten(picture, marks, page)
    inks = ink.share_out(straight.light, page)
    readings = {
        cell.key: handwriting.read_box(own, cell)
        for cell, own in zip(page.cells, inks, strict=True)
    }
    for key in covering.hidden_boxes(straight, page):
        readings[key] = readings[key]._replace(doubt=readings[key].doubt or UNCLEAR)
    boxes = {cell.key: straight.in_file(cell.box) for cell in page.cells}
    return Scan(page, readings, boxes, photo_files.as_jpeg(Image.fromarray(straight.pixels)))
