const DEFAULT_PAGE_SIZE = 20;

export interface Paging {
  pageNum?: number;
  pageSize?: number;
}

export interface Page<Row> {
  pageNum: number;
  totalPages: number;
  total: number;
  content: Row[];
}

/** What a reply says of its page, and which rows that is. */
export function paged(
  { pageNum = 1, pageSize = DEFAULT_PAGE_SIZE }: Paging,
  total: number,
): Record<'pageNum' | 'totalPages' | 'total' | 'offset' | 'limit', number> {
  return {
    pageNum,
    totalPages: Math.ceil(total / pageSize),
    total,
    offset: (pageNum - 1) * pageSize,
    limit: pageSize,
  };
}
