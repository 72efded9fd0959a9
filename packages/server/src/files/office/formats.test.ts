import { describe, expect, test } from 'vitest';
import { filesApp } from '../test-support/files-app.js';
import { docx, links, officeFile, paragraph, run, xlsx } from '../test-support/office-files.js';

/** The lines that the model reads, without the file's label and blank ones. */
async function linesOf(bytes: Buffer<ArrayBuffer>, name: string): Promise<string[]> {
  const app = await filesApp();
  await app.send([await app.upload(bytes, name)]);
  return app.texts()[0]!.split('\n').slice(1).filter(Boolean);
}

describe('a workbook', () => {
  test('gives every sheet by name, and each filled cell at its place', async () => {
    const strings = [
      '<r><t>Zo</t></r><r><t>&#235; &#128512;</t></r>',
      '<t>東京</t><rPh><t>トウキョウ</t></rPh>',
      '<t>a|b_x000D_\nc</t>',
    ];
    const sheets = {
      'name="Q1 &amp; Q2"': `<row r="1"><c r="A1" t="s"><v>0</v></c><c r="B1" s="1"/><c r="C1" t="s"><v>1</v></c></row>
        <row r="1048576"><c r="XFD1048576" t="s"><v>2</v></c></row>`,
      'name="Old" state="hidden"':
        '<row><c t="inlineStr"><is><t>x</t></is></c><c t="b"><v>1</v></c></row><row><c><v>2</v></c></row>',
      'name="Empty"': '',
    };
    expect(await linesOf(xlsx({ sheets, strings }), 'a.xlsx')).toEqual([
      '# Sheet: Q1 & Q2',
      '||A|C|XFD|',
      '|-|-|-|-|',
      '|1|Zoë 😀|東京||',
      '|1048576|||a\\|b<br>c|',
      '# Sheet: Old (hidden)',
      '||A|B|',
      '|-|-|-|',
      '|1|x|TRUE|',
      '|2|2||',
      '# Sheet: Empty',
      '(no cells)',
    ]);
  });

  async function valueOf(cell: string, format: number | string = 0, settings = ''): Promise<string | undefined> {
    const bytes = xlsx({ sheets: { 'name="a"': `<row>${cell}</row>` }, formats: [format], settings });
    return (await linesOf(bytes, 'a.xlsx')).at(-1)?.split('|')[2];
  }

  test.each([
    [45_323, 14, '2024-02-01'],
    [45_323.5, 22, '2024-02-01T12:00:00'],
    [45_323, 31, '2024-02-01'],
    [45_323, '[$-407]dd\\.mm\\.yyyy;@', '2024-02-01'],
    [59, 14, '1900-02-28'],
    [61, 14, '1900-03-01'],
    [0.395_833_333_333, 'h:mm AM/PM', '09:30:00'],
    [1.5, '[h]:mm', '36:00:00'],
    [0.07, 9, '7%'],
    [501, '00000', '00501'],
    [0.1 + 0.2, 'General', '0.3'],
    [1234.567, '#,##0.00\\ [$€-407];[Red]-0', '1234.567 €'],
    [5, '0 "days"', '5'],
    [1500, '0.00E+00', '1500'],
    [1e20, 14, '100000000000000000000'],
  ])('writes %d in the format %s as %s', async (value, format, expected) => {
    expect(await valueOf(`<c><v>${value}</v></c>`, format)).toBe(expected);
  });

  test('counts dates from 1904 where it says so', async () => {
    expect(await valueOf('<c><v>43861</v></c>', 14, 'date1904="1"')).toBe('2024-02-01');
  });

  test.each([
    ['<c><f>1+2</f><v>3</v></c>', '3'],
    ['<c t="str"><f>A2</f><v>yes</v></c>', 'yes'],
    ['<c t="e"><f>1/0</f><v>#DIV/0!</v></c>', '#DIV/0!'],
    ['<c><f>SUM(B1:B2)</f><v/></c>', '=SUM(B1:B2)'],
  ])('gives the formula %s as %s', async (cell, expected) => {
    expect(await valueOf(cell)).toBe(expected);
  });
});

describe('a Word document', () => {
  test('keeps its headings, numbered clauses, tables, links and notes', async () => {
    const item = (text: string, level: number): string =>
      paragraph(text, `<w:numPr><w:ilvl w:val="${level}"/><w:numId w:val="7"/></w:numPr>`);
    const level = (index: number, format: string, text: string): string =>
      `<w:lvl w:ilvl="${index}"><w:start w:val="1"/><w:numFmt w:val="${format}"/><w:lvlText w:val="${text}"/></w:lvl>`;
    const cell = (text: string, format = ''): string => `<w:tc><w:tcPr>${format}</w:tcPr>${paragraph(text)}</w:tc>`;
    const body = [
      paragraph('Terms', '<w:pStyle w:val="berschrift2"/>'),
      item('Price', 0) + item('Net', 1) + item('Gross', 1) + item('Notice', 0) + item('Days', 1),
      `<w:tbl><w:tr>${cell('Both', '<w:gridSpan w:val="2"/>')}</w:tr><w:tr>${cell('')}${cell('a|b')}</w:tr></w:tbl>`,
      `<w:p><w:hyperlink r:id="r3">${run('Site')}</w:hyperlink><w:r><w:footnoteReference w:id="2"/></w:r></w:p>`,
    ];
    const bytes = docx(body.join(''), {
      'word/_rels/document.xml.rels': links(
        ['styles', 's.xml'],
        ['numbering', 'n.xml'],
        ['footnotes', 'f.xml'],
        ['hyperlink', 'https://example.com/'],
      ),
      'word/s.xml': '<w:styles><w:style w:styleId="berschrift2"><w:name w:val="heading 2"/></w:style></w:styles>',
      'word/n.xml': `<w:numbering><w:abstractNum w:abstractNumId="0">${level(0, 'upperRoman', '%1.')}${level(1, 'lowerLetter', '%1(%2)')}</w:abstractNum>
        <w:num w:numId="7"><w:abstractNumId w:val="0"/></w:num></w:numbering>`,
      'word/f.xml': `<w:footnotes><w:footnote w:id="0"><w:p/></w:footnote><w:footnote w:id="2">${paragraph('Small print')}</w:footnote></w:footnotes>`,
    });
    expect(await linesOf(bytes, 'a.docx')).toEqual([
      '## Terms',
      'I. Price',
      '  I(a) Net',
      '  I(b) Gross',
      'II. Notice',
      '  II(a) Days',
      '|Both||',
      '|-|-|',
      '||a\\|b|',
      '[Site](https://example.com/)[^footnote-2]',
      '[^footnote-2]: Small print',
    ]);
  });

  test.each([
    [`${run('Pay ')}<w:del><w:r><w:delText>5</w:delText></w:r></w:del><w:ins>${run('7')}</w:ins>`, 'Pay 7'],
    [run('10') + run('6', '<w:vertAlign w:val="superscript"/>'), '10<sup>6</sup>'],
    [run('m') + run('2', '<w:position w:val="8"/>'), 'm<sup>2</sup>'],
    [run('9', '<w:strike/>') + run('8', '<w:strike w:val="0"/>'), '~~9~~8'],
    [`<w:r><w:instrText>PAGE</w:instrText></w:r>${run('3')}`, '3'],
    [
      `<mc:AlternateContent><mc:Choice>${run('Box')}</mc:Choice><mc:Fallback>${run('Box')}</mc:Fallback></mc:AlternateContent>`,
      'Box',
    ],
    [`<m:f><m:num>${run('1')}</m:num><m:den>${run('2')}</m:den></m:f>`, '(1)/(2)'],
    ['<w:drawing><wp:docPr descr="A map"/><pic:pic/></w:drawing>', '[A picture was left out: A map]'],
  ])('reads what a person would: %#', async (content, expected) => {
    expect(await linesOf(docx(`<w:p>${content}</w:p>`), 'a.docx')).toEqual([expected]);
  });
});

test('a presentation gives its slides in the order shown, with charts and notes', async () => {
  const shape = (text: string, type: string): string =>
    `<p:sp><p:ph type="${type}"/><a:p><a:r><a:t>${text}</a:t></a:r></a:p></p:sp>`;
  const point = (value: string): string => `<c:f>Sheet1!A1</c:f><c:pt idx="0"><c:v>${value}</c:v></c:pt>`;
  const bytes = officeFile('ppt/presentation.xml', {
    'ppt/presentation.xml':
      '<p:presentation><p:sldIdLst><p:sldId r:id="r1" id="256"/><p:sldId id="257" r:id="r0"/></p:sldIdLst></p:presentation>',
    'ppt/_rels/presentation.xml.rels': links(['slide', 'slides/1.xml'], ['slide', 'slides/2.xml']),
    'ppt/slides/1.xml': `<p:sld show="0">${shape('Spare', 'body')}</p:sld>`,
    'ppt/slides/2.xml': `<p:sld>${shape('Sales', 'title')}<c:chart r:id="r0"/>${shape('1', 'sldNum')}</p:sld>`,
    'ppt/slides/_rels/2.xml.rels': links(['chart', '../chart.xml'], ['notesSlide', '../notes.xml']),
    'ppt/chart.xml': `<c:chartSpace><c:ser><c:tx>${point('Units')}</c:tx><c:cat>${point('May')}</c:cat><c:val>${point('12')}</c:val></c:ser></c:chartSpace>`,
    'ppt/notes.xml': `<p:notes>${shape('Smile', 'body')}</p:notes>`,
  });
  expect(await linesOf(bytes, 'a.pptx')).toEqual([
    '# Slide 1',
    '## Sales',
    '[Chart]',
    '||Units|',
    '|-|-|',
    '|May|12|',
    '[Speaker notes] Smile',
    '# Slide 2 (hidden)',
    'Spare',
  ]);
});
